import { compareDates, toLocalDate, type LocalDate } from '#foundation/calendar.ts';
import { digitsOf } from '../hosted/form-body.ts';
import type { FormFault } from '../hosted/page.ts';
import type { Step } from '../simulation.ts';
import type { Session } from './objects.ts';
import { completeSession, declineSession } from './payments.ts';
import { testCardNumbered } from './samples.ts';

export type CardOutcome = 'accepted' | 'challenged' | FormFault;

// Whoever holds a lost or stolen card is told no more than that it was declined.
const explainedDeclines = [
  'insufficient_funds',
  'expired_card',
  'incorrect_cvc',
  'processing_error',
  'authentication_required',
];

const fault = (field: string, name: string): FormFault => ({
  field,
  message: `simulator.card.faults.${name}`,
});

function expiryFault(typed: string | null, today: LocalDate): FormFault | undefined {
  const [, month, year] = /^(0?[1-9]|1[0-2])\/?(?:20)?(\d\d)$/.exec(digitsOf(typed)) ?? [];
  if (!month || !year) return fault('expiry', 'expiry');
  const lastMonth = toLocalDate({ year: 2000 + Number(year), month: Number(month), day: 1 });
  return compareDates(lastMonth.slice(0, 7), today) < 0 ? fault('expiry', 'past') : undefined;
}

/** Tries the card in a hosted form on an open session. */
export async function submitCard(
  step: Step,
  session: Session,
  form: URLSearchParams,
  today: LocalDate,
): Promise<CardOutcome> {
  const card = testCardNumbered(form.get('number'));
  if (!card) return fault('number', 'number');
  const badExpiry = expiryFault(form.get('expiry'), today);
  if (badExpiry) return badExpiry;
  if (!/^\d{3}$/.test(digitsOf(form.get('cvc')))) return fault('cvc', 'cvc');

  const authentication = form.get('authentication');
  if (card.challenge && !authentication) return 'challenged';
  const isUnconfirmed = card.challenge && authentication !== 'confirm';
  const decline = isUnconfirmed ? 'authentication_required' : card.decline;
  if (!decline || (card.saves && session.mode === 'setup')) {
    await completeSession(step, session, card);
    return 'accepted';
  }
  await declineSession(step, session, decline);
  const field = decline === 'incorrect_cvc' ? 'cvc' : 'number';
  return fault(field, explainedDeclines.includes(decline) ? decline : 'generic_decline');
}
