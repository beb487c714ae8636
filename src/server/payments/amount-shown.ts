import type { Pence } from '#domain/money.ts';
import { ApiProblem } from '../http/problem.ts';

/** With no provider's page to state the sum, the request says what the payer was told. */
export function requireAmountShown(shown: Pence | undefined, due: Pence): void {
  if (shown === undefined || shown === due) return;
  const detail = `The sum due is ${due} pence and not ${shown}, so nothing was taken.`;
  throw new ApiProblem(409, 'amount-changed', detail);
}
