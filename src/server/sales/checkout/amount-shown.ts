import type { Pence } from '#domain/money.ts';
import { AmountChanged } from '#server/platform/index.ts';

/** With no provider's page to state the sum, the request says what the payer was told. */
export function requireAmountShown(shown: Pence | undefined, due: Pence): void {
  if (shown !== undefined && shown !== due) throw new AmountChanged(due);
}
