// Whom an admin is acting for. It is kept for one tab, so each tab can serve a different customer.
import type { Customer } from '#schemas/generated/api.ts';
import { storedUser } from './stored-user.ts';

export interface Impersonation {
  adminId: unknown;
  permissions: string[];
  customer: Pick<Customer, 'customerId' | 'hasAccount' | 'name' | 'email'>;
}

const key = 'coverform.impersonation';

/** Undefined once the admin who began it is no longer the one signed in. */
export function storedImpersonation(): Impersonation | undefined {
  const user = storedUser();
  if (!user?.admin) return undefined;
  try {
    // A new tab takes the customer of the tab that it was opened from, and then keeps its own.
    const kept = sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? 'null';
    sessionStorage.setItem(key, kept);
    const stored: Impersonation | null = JSON.parse(kept);
    return stored && stored.adminId === user.profile.sub ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function storeImpersonation(found: Customer, permissions: string[]): void {
  const { customerId, hasAccount, name, email } = found;
  const customer = { customerId, hasAccount, name, email };
  const stored: Impersonation = { adminId: storedUser()?.profile.sub, permissions, customer };
  sessionStorage.setItem(key, JSON.stringify(stored));
}

export function forgetImpersonation(): void {
  sessionStorage.setItem(key, 'null');
  localStorage.removeItem(key);
}

/** Any press may open a link in a new tab, so it makes this tab's customer the one to hand on. */
export function handOnImpersonation(): () => void {
  const handOn = (): void => localStorage.setItem(key, sessionStorage.getItem(key) ?? 'null');
  const listening = new AbortController();
  for (const press of ['pointerdown', 'keydown'])
    addEventListener(press, handOn, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
