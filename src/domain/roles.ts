import { permissions } from './permissions.ts';

/** The role that the built-in provider gives: whoever may act for customers is an admin. */
export function rolesFor(held: readonly string[]): string[] {
  return [held.includes(permissions.impersonate) ? 'admin' : 'customer'];
}
