// For staff: the answers and facts that tripped each rule. A customer is told only the rule's message.
import { isScalar, valueAt } from '#foundation/data.ts';
import {
  comparableAnswer,
  factValue,
  locate,
  spokenWording,
  summariseValue,
  type Evaluation,
  type Scope,
  type Test,
  type Voice,
} from '#renderer/engine/index.ts';
import type { ReferralCause, ReferralExplanation } from '#schemas/generated/api.ts';
import { voiceOf, wordsOf, type Product } from '../product.ts';
import { profileCodeAt } from '../proposal/state/disclosure.ts';
import { evaluateDisclosure, type ProposalState } from '../proposal/state/proposal.ts';
import type { Reader } from '../proposal/views/quote-view.ts';
import { identitiesOf } from '../purchase/policyholder.ts';
import { describeReferral } from './describe.ts';
import { deciders } from './referred-answers.ts';
import { referringRules, scopesWhere } from './underwrite.ts';

function describe(evaluation: Evaluation, scope: Scope, test: Test, voice: Voice): ReferralCause[] {
  if (!('fact' in test || 'input' in test)) return [];
  const limits = ['min', 'max', 'above', 'below'].flatMap((name) => {
    const limit = valueAt(test, [name]);
    const isGiven = typeof limit === 'number' || typeof limit === 'string';
    return isGiven ? [voice.translate(`admin.referral.limits.${name}`, { limit })] : [];
  });
  const limit = limits.join(', ') || undefined;
  if ('fact' in test) {
    return [
      { name: test.fact, value: String(factValue(evaluation, scope, test.fact) ?? ''), limit },
    ];
  }
  const place = locate(evaluation.questionnaire, scope, test)?.place;
  const question = place?.question;
  const ticks =
    place?.question.input.type === 'multiChoice' ? evaluation.reading(place).value : undefined;
  const answer = ticks ?? comparableAnswer(evaluation, scope, test);
  const { shortLabel } = question ? spokenWording(question, voice) : {};
  const inWords = question && answer !== undefined && summariseValue(question, answer, voice);
  return [
    {
      name: test.input,
      label: shortLabel,
      value: inWords || (isScalar(answer) ? String(answer) : ''),
      limit,
    },
  ];
}

interface Explained {
  evaluation: Evaluation;
  reasons: string[];
}

function asQuoted(product: Product, state: ProposalState, reader: Reader): Explained {
  const today = state.pricedOn ?? reader.today;
  const evaluation = evaluateDisclosure(product, state.disclosure, { ...reader, today });
  return { evaluation, reasons: state.rating?.referralReasons ?? [] };
}

export function explainReferral(
  product: Product,
  state: ProposalState,
  reader: Reader,
  { evaluation, reasons }: Explained = asQuoted(product, state, reader),
): ReferralExplanation[] {
  const { definition } = product;
  const voice = voiceOf(product, reader.translate, reader.language);
  const words = wordsOf(product, reader.language).product;
  const people = identitiesOf(product, state);
  const rules = referringRules(definition.underwriting);

  return reasons.map((code) => ({
    code,
    message: describeReferral(definition, words, code) ?? reader.translate('changes.unpriced'),
    causes: rules
      .filter(({ id }) => id === code)
      .flatMap(({ when, over }) =>
        scopesWhere(evaluation, when, over).flatMap((scope) => {
          const person = scope && people.get(profileCodeAt(state.disclosure, scope));
          const driver = person && `${person.firstName} ${person.lastName}`;
          return deciders(evaluation, scope, when)
            .flatMap((test) => describe(evaluation, scope, test, voice))
            .map((cause) => ({ ...cause, driver }));
        }),
      ),
  }));
}
