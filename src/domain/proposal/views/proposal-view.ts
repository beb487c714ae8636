import { addDays, isLocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import { formPlace } from '#renderer/engine/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import type { Product } from '../../product.ts';
import { termEnd } from '../../term.ts';
import { profileCodeAt } from '../state/disclosure.ts';
import { allProblems, evaluateDisclosure, lastValidDay, startDateOf } from '../state/proposal.ts';
import { statusOf, type ProposalState } from '../state/proposal.ts';
import { foreseenTriggers } from './early-referrals.ts';
import { withPromotionSection } from './promotion-view.ts';
import { viewQuote, type Reader } from './quote-view.ts';

type Derived =
  | 'status'
  | 'policyTerm'
  | 'startAt'
  | 'endAt'
  | 'expiresAt'
  | 'policyId'
  | 'policyNumber'
  | 'passthrough'
  | 'lookupData'
  | 'sections'
  | 'quote';

/** The parts of a proposal that follow from its state. A save already has its `evaluation`. */
export function viewProposal(
  product: Product,
  state: ProposalState,
  reader: Reader,
  evaluation = evaluateDisclosure(product, state.disclosure, reader),
): Pick<Proposal, Derived> {
  const { settings, formats } = product.definition;
  const midnight = (date: string): string => startOfDay(date, formats.timeZone).toISOString();
  const faults = allProblems(evaluation).map(({ place }) => place);
  const incomplete = new Set(faults.map((place) => profileCodeAt(state.disclosure, place)));
  const status = statusOf(product, state, reader.today);
  const shown = status === 'QUOTE_EXPIRED' ? { ...state, rating: undefined } : state;
  const start = startDateOf(product, state) ?? '';
  const lastDay = lastValidDay(product, state);
  const sections = product.questionnaire.sections
    .filter((section) => evaluation.visible(formPlace(section)))
    .map(({ id }) => ({ id, complete: faults.every(({ question }) => question.formId !== id) }));
  const triggers =
    state.rating?.status === 'QUOTE'
      ? []
      : (state.rating?.triggers ?? foreseenTriggers(product, evaluation, state.disclosure));
  return {
    status,
    policyTerm: settings.policyTerm,
    ...(isLocalDate(start) && {
      startAt: midnight(start),
      endAt: midnight(termEnd(start, settings.policyTerm)),
    }),
    ...state.policy,
    expiresAt: lastDay && midnight(addDays(lastDay, 1)),
    passthrough: state.passthrough,
    lookupData: state.lookupData,
    sections: state.promotion ? withPromotionSection(product.definition, sections) : sections,
    quote: viewQuote(product, shown, reader, incomplete, triggers),
  };
}
