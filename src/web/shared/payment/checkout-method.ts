// A link's `context` picks how to pay. It is kept for the tab, through every page and sign-in.
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import { tabStorage } from '#web/api/client/storage.ts';

const methods: readonly CheckoutMethod[] = ['CARD', 'DIRECT_DEBIT', 'DUAL'];
const storageKey = 'coverform.checkoutMethod';

const asMethod = (text?: string | null): CheckoutMethod | undefined =>
  methods.find((method) => method === text?.trim().toUpperCase());

export function rememberCheckoutMethod(search: string): void {
  const asked = asMethod(new URLSearchParams(search).get('context'));
  if (asked) tabStorage.set(storageKey, asked);
}

/** Undefined leaves it to the product. */
export function wantedCheckoutMethod(): CheckoutMethod | undefined {
  return asMethod(tabStorage.get(storageKey));
}
