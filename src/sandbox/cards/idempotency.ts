// Stripe gives a repeat of an Idempotency-Key its first answer, even an error, for a day.
import { takeOwnFault } from '../controls/faults.ts';
import { recordsOf } from '../records.ts';
import type { Step } from '../simulation.ts';
import { StripeRefusal } from './parameters.ts';

interface Outcome {
  status: number;
  answer: object;
}

const keyLifeMs = 24 * 60 * 60_000;

const serverError: Outcome = {
  status: 500,
  answer: { error: { type: 'api_error', message: 'An unknown error occurred.' } },
};

const accountFault: Outcome = {
  status: 400,
  answer: {
    error: {
      type: 'invalid_request_error',
      message: 'Your account cannot currently make live charges.',
    },
  },
};

async function outcomeOf({ db }: Step, act: () => Promise<object>): Promise<Outcome> {
  const fault = await takeOwnFault(db, 'stripe');
  if (fault === 'accountFault') return accountFault;
  if (fault === 'errorBefore') return serverError;
  const answer = await act();
  if (fault === 'errorAfter') return serverError;
  return { status: 'error' in answer ? 402 : 200, answer };
}

/** `asked` is the whole request, which a repeat must match. */
export async function actOnce(
  step: Step,
  { key, asked }: { key?: string; asked: string },
  act: () => Promise<object>,
): Promise<Outcome & { isReplay: boolean }> {
  const outcomes = recordsOf<Outcome & { asked: string; until: number }>(step.db, 'stripe key');
  const earlier = key ? await outcomes.get(key) : undefined;
  if (earlier && earlier.until > Number(step.now)) {
    if (earlier.asked === asked) return { ...earlier, isReplay: true };
    const message = 'A key can only be used with the parameters it was first used with.';
    throw new StripeRefusal(400, message, { type: 'idempotency_error' });
  }
  const outcome = await outcomeOf(step, act);
  if (key) await outcomes.put(key, { ...outcome, asked, until: Number(step.now) + keyLifeMs });
  return { ...outcome, isReplay: false };
}
