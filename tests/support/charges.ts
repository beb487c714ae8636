import type { ConfigEdits } from './config-folder.ts';

export const fees = { purchase: 2500, adjustment: 1500, cancellation: 5000, renewal: 1000 };

/** Each fee is named for its occasion. */
export const charges = {
  fees: Object.entries(fees).map(([on, amount]) => ({ id: on, on, amount })),
  commissionPercent: 15,
  monthly: { depositPercent: 20, chargePercent: 8 },
};

/** Adds them to edits that come from `flatTariff`. */
export function withCharges(edits: ConfigEdits, more: object = {}): ConfigEdits {
  const file = 'halden/tariffs/flat.json';
  return { ...edits, [file]: Object.assign({}, edits[file], charges, more) };
}
