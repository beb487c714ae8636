// What can stop a purchase, and where each is put right.
import type { CheckOutcome, PurchaseStep } from '#schemas/generated/api.ts';
import type { Screen } from '#web/shared/navigation/paths.ts';

export type Obstacle =
  | { kind: 'identity'; review: CheckOutcome['review'] }
  | { kind: 'pending' | 'unavailable' | 'conflict' | 'balance' | 'covered' }
  | { kind: 'plate'; message: string }
  | { kind: 'verification'; failed: string[]; review: CheckOutcome['review'] };

export const obstaclesByProblem = new Map<string | undefined, Obstacle>([
  ['check-pending', { kind: 'pending' }],
  ['provider-unavailable', { kind: 'unavailable' }],
  ['account-conflict', { kind: 'conflict' }],
  ['already-covered', { kind: 'covered' }],
  ['outstanding-balance', { kind: 'balance' }],
]);

export const screensByStep: Record<PurchaseStep, Screen> = {
  price: 'quote',
  identity: 'quote',
  registration: 'summary',
  terms: 'summary',
  verification: 'summary',
  account: 'summary',
};

/** Each of these means that the page was out of date. */
export const screensByProblem = new Map<string | undefined, Screen>([
  ...Object.entries(screensByStep).map(([step, to]): [string, Screen] => [`${step}-required`, to]),
  ['proposal-changed', 'summary'],
  ['email-required', 'account'],
  ['already-bought', 'quote'],
  ['amount-changed', 'checkout'],
  ['checkout-disabled', 'checkout'],
  ['mandate-required', 'checkout'],
  ['payment-required', 'checkout'],
  ['card-not-needed', 'checkout'],
]);

export function failedVerification({ checks, review }: CheckOutcome): Obstacle {
  const failed = checks.filter(({ result }) => result === 'CONSIDER').map(({ name }) => name);
  return { kind: 'verification', failed, review };
}
