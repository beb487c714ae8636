// A link's `context` picks how to pay. It is kept for the tab, through every page and sign-in.
import type { CheckoutMethod } from '#schemas/generated/config.ts';

const methods: readonly CheckoutMethod[] = ['CARD', 'DIRECT_DEBIT', 'DUAL'];
const storageKey = 'coverform.checkoutMethod';

function asMethod(text: string | null): CheckoutMethod | undefined {
  return methods.find((method) => method === text?.trim().toUpperCase());
}

let remembered: CheckoutMethod | undefined;

export function rememberCheckoutMethod(search: string): void {
  remembered = asMethod(new URLSearchParams(search).get('context'));
  try {
    if (remembered) sessionStorage.setItem(storageKey, remembered);
    remembered ??= asMethod(sessionStorage.getItem(storageKey));
  } catch {
    // Where storage is forbidden, the providers' return addresses still carry it.
  }
}

/** Undefined leaves it to the product. */
export function wantedCheckoutMethod(): CheckoutMethod | undefined {
  return remembered;
}
