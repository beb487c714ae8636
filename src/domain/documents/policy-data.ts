// What a policy's own documents are given, on top of the product's data.
import { valueAt } from '#foundation/data.ts';
import type { CoverStanding, DisclosedAnswer } from '#schemas/generated/api.ts';
import type { Term } from '../policy/policy.ts';
import { voiceOf, wordsOf, type Product } from '../product.ts';
import { formAnswers } from '../proposal/state/disclosure.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { viewQuote, type Reader } from '../proposal/views/quote-view.ts';
import { companyOf } from '../purchase/policyholder.ts';
import { namedAnswers, type NamedAnswers } from './named-answers.ts';
import { priceData } from './price-data.ts';
import { coversOf } from './product-data.ts';
import { customerQuestions } from './stored-answers.ts';

/** What a policy's documents state of its standing. */
export type StatedCover = Pick<CoverStanding, 'endsAt' | 'renews'>;

/** One version of a policy. */
export interface Issue {
  policy: Term & { policyId: string; policyNumber: string };
  cover: StatedCover;
  /** When the version was recorded, unless given. */
  issuedAt?: Date;
  version: { number: number; effectiveAt: Date; recordedAt: Date; state: ProposalState };
  disclosures: readonly DisclosedAnswer[];
}

const minute = 60_000;

/** The answers that are not about an additional driver, and then each driver's. */
function answersOf(product: Product, state: ProposalState, reader: Reader): NamedAnswers[] {
  const voice = voiceOf(product, reader.translate, reader.language);
  const seen = customerQuestions(product);
  const owners = Array.from({ length: state.disclosure.others.length + 1 }, () => ({}));
  for (const form of product.definition.sections) {
    const question = product.questionnaire.forms.get(form.id);
    for (const [at, answers] of [formAnswers(form, state.disclosure)].flat().entries()) {
      const named = question && namedAnswers(question, answers, voice, seen);
      Object.assign(owners[form.repeat ? at + 1 : 0] ?? {}, named);
    }
  }
  return owners;
}

/** What the certificate says of each answer that bears on how the vehicle may be used. */
function usesOf(product: Product, language: string, answers?: NamedAnswers): object[] {
  const { uses = {} } = wordsOf(product, language).product;
  return Object.entries(uses).flatMap(([key, { permits = null, excludes = null }]) => {
    const [question = '', option] = key.split('=');
    const given = [valueAt(answers, [...question.split('.'), 'value'])].flat();
    return given.some((value) => String(value) === option) ? [{ question, permits, excludes }] : [];
  });
}

/** `reader` is the customer. */
export function policyData(
  product: Product,
  { policy, cover, version, disclosures, issuedAt = version.recordedAt }: Issue,
  reader: Reader & { language: string },
): object {
  const { roles } = product.definition.settings;
  const quote = viewQuote(product, version.state, reader, new Set());
  const answers = answersOf(product, version.state, reader);
  const inWords = (role?: string): unknown =>
    role && valueAt(answers[0], [...role.split('.'), 'text']);
  const company = companyOf(product, version.state);
  const drivers = quote.insuredProfiles.map(({ profileCode, firstName, lastName }, at) => ({
    profileCode,
    firstName,
    name: [firstName, lastName].filter(Boolean).join(' '),
    answers: answers[at],
    endorsements: quote.endorsements.filter((each) => each.profileCode === profileCode),
  }));
  const covers = coversOf(product, reader.language);
  const chosen = quote.coverOptions.filter(({ active }) => active).map((each) => each.coverGroup);
  const isBackdated = version.number > 1 && version.effectiveAt < version.recordedAt;
  const voluntaryExcess = quote.voluntaryExcess ?? 0;
  return {
    policy: {
      id: policy.policyId,
      number: policy.policyNumber,
      version: version.number,
      startsAt: policy.inceptedAt.toISOString(),
      // People read "midnight on the 1st" both ways, so the last minute of cover is given.
      endsAt: new Date((Math.ceil(Date.parse(cover.endsAt) / minute) - 1) * minute).toISOString(),
      effectiveAt: version.effectiveAt.toISOString(),
      issuedAt: issuedAt.toISOString(),
      // A change can be backdated, but a certificate of motor insurance cannot.
      certifiedAt: (isBackdated ? version.recordedAt : version.effectiveAt).toISOString(),
      autoRenewal: cover.renews,
      cancelled: new Date(cover.endsAt) < policy.expiredAt,
      covers: covers
        .filter(({ id }) => [...quote.includedCovers, ...chosen].includes(id))
        .map((each) => ({ ...each, limit: quote.coverLimits?.[each.id] })),
      endorsements: quote.endorsements.map((endorsement) => ({
        ...endorsement,
        driver: drivers.find((each) => each.profileCode === endorsement.profileCode)?.name,
      })),
      excesses: quote.excesses.map(({ title, excess, voluntaryExcessApplies }) => {
        const voluntary = voluntaryExcessApplies ? voluntaryExcess : 0;
        return { title, compulsory: excess, voluntary, total: excess + voluntary };
      }),
      uses: usesOf(product, reader.language, answers[0]),
      price: priceData(quote, covers, product.definition.formats),
    },
    policyholder: {
      ...drivers[0],
      ...(company && { name: company }),
      isCompany: company !== undefined,
      address: (company && inWords(roles.companyAddress)) ?? inWords(roles.address),
    },
    car: { description: inWords(roles.vehicle), registration: inWords(roles.registration) },
    drivers,
    answers: answers[0],
    disclosures: disclosures.filter(({ shownToCustomer }) => shownToCustomer),
  };
}
