// A proposal's quote as the API shows it to one viewer.
import { valueAt } from '#foundation/data.ts';
import type { Translate } from '#renderer/engine/index.ts';
import type { Endorsement, Excess, InsuredProfile, Quote } from '#schemas/generated/api.ts';
import type { ProductWording, ResolvedProduct } from '#schemas/generated/config.ts';
import { namedFees } from '../../billing/fee-names.ts';
import { feesOn, openingFees } from '../../billing/fees.ts';
import { wordsOf, type Product, type Situation } from '../../product.ts';
import { describeEndorsement, describeReferral } from '../../rating/describe.ts';
import { isDeclined } from '../../rating/underwrite.ts';
import { knownAnswers } from '../changes/known-answers.ts';
import { answerFor, coreAssetCode, policyholderCode, type Profile } from '../state/disclosure.ts';
import { coverOptions, paymentSchedules } from '../../rating/premium.ts';
import { tariffOf } from '../../rating/edition.ts';
import { startDateOf, type ProposalState } from '../state/proposal.ts';
import { viewPromotion } from './promotion-view.ts';
import { viewTriggers } from './referral-view.ts';

export interface Reader extends Situation {
  translate: Translate;
}

const laterOccasions = ['adjustment', 'cancellation', 'renewal'] as const;

function toProfile(product: ResolvedProduct, profile: Profile, complete: boolean): InsuredProfile {
  const { roles } = product.settings;
  const text = (name: string): string | undefined => {
    const value = valueAt(profile.data, name.split('.'));
    return typeof value === 'string' ? value : undefined;
  };
  return {
    ...profile,
    policyholder: profile.profileCode === policyholderCode,
    firstName: text(roles.firstName),
    lastName: text(roles.lastName),
    companyName: roles.companyName && text(roles.companyName),
    complete,
  };
}

function excessesOf(
  { underwriting }: ResolvedProduct,
  words: ProductWording,
  endorsements: readonly Endorsement[],
): Excess[] {
  const categoryOf = ({ code }: Endorsement): string | undefined =>
    underwriting.endorsements.find(({ id }) => id === code)?.excess?.category;
  return underwriting.excesses.map(({ id, amount, voluntaryExcessApplies }) => ({
    excessCategory: id,
    title: words.excesses[id] ?? id,
    excess: amount,
    voluntaryExcessApplies,
    endorsements: endorsements.filter((endorsement) => categoryOf(endorsement) === id),
  }));
}

export function viewQuote(
  product: Product,
  state: ProposalState,
  reader: Reader,
  incompleteProfiles: ReadonlySet<string>,
  triggers = state.rating?.triggers ?? [],
): Quote {
  const { definition } = product;
  const { rating } = state;
  const words = wordsOf(product, reader.language).product;
  const disclosure = knownAnswers(product, state.disclosure, reader);
  const policyholder = { profileCode: policyholderCode, data: disclosure.policyholder };
  const excess = answerFor(state.disclosure, definition.settings.roles.voluntaryExcess);
  const endorsements = (rating?.endorsements ?? []).map((endorsement) =>
    describeEndorsement(definition, words, endorsement),
  );
  const assets = [{ assetCode: coreAssetCode, coreAsset: true, data: disclosure.asset }];
  const options = coverOptions(definition, state);
  const reasons = rating?.referralReasons ?? triggers.map(({ code }) => code);
  return {
    data: disclosure.quote,
    insuredAssets: assets,
    assets,
    insuredProfiles: [policyholder, ...disclosure.others].map((profile) => ({
      ...toProfile(definition, profile, !incompleteProfiles.has(profile.profileCode)),
      draftId: state.draftIds?.[profile.profileCode],
    })),
    mainInsurer: definition.settings.insurer,
    wordingVersion: definition.settings.wordingVersion,
    startDate: startDateOf(product, state),
    voluntaryExcess: typeof excess === 'number' ? excess : undefined,
    promoCode: state.promotion?.code,
    promotion: state.promotion && viewPromotion(definition, words, state.promotion),
    ratingStatus: rating?.status,
    declined: isDeclined(definition.underwriting, reasons) || undefined,
    referralReasons: (rating?.referralReasons ?? []).map((code) => ({
      code,
      message: describeReferral(definition, words, code) ?? reader.translate('changes.unpriced'),
    })),
    referredAnswers: viewTriggers(product, state.disclosure, triggers, reader),
    endorsements,
    excesses: excessesOf(definition, words, endorsements),
    includedCovers: definition.underwriting.covers
      .filter(({ id, optional }) => !optional && rating?.covers.includes(id))
      .map(({ id }) => id),
    coverLimits: rating?.limits,
    requestedOptionalCovers: options.flatMap((each) => (each.selected ? [each.coverGroup] : [])),
    coverOptions: options,
    fees: namedFees(product, openingFees(product, state), reader),
    laterFees: namedFees(
      product,
      laterOccasions.flatMap((on) => feesOn(product, state, on)),
      reader,
    ),
    availablePaymentSchedules: paymentSchedules(definition, state),
    taxPercent: tariffOf(definition, state).taxPercent,
  };
}
