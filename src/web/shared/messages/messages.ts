// What any part of the app may tell the visitor, whichever page they end up on.
import { atom, createStore } from 'jotai';
import { ApiError, problemOf, type ErrorType } from '#web/api/client/api-error.ts';
import { SignInError } from '#web/api/session/sign-in-error.ts';
import { reportError } from './error-reporting.ts';

type ShownError = ErrorType | 'NOT_AUTHORISED' | 'OWNER_REQUIRED' | 'OVERTAKEN';

const refusalsToAdmins = ['blocked-for-admins', 'admin-required', 'permission-required'];

/** A colleague, another tab or the customer got there first. */
const overtaken = ['already-decided', 'work-taken', 'referral-lapsed', 'no-fee', 'records-changed'];

export const messageStore = createStore();
export const errorAtom = atom<ShownError | undefined>(undefined);
/** The writes that wait to hear whether the person wants them sent again. */
export const retriesAtom = atom<readonly ((again: boolean) => void)[]>([]);
export const snackbarAtom = atom<{ text: string } | undefined>(undefined);

export function errorTypeOf(error: unknown): ShownError {
  const code = problemOf(error)?.code ?? '';
  if (refusalsToAdmins.includes(code)) return 'NOT_AUTHORISED';
  if (overtaken.includes(code)) return 'OVERTAKEN';
  if (code === 'owner-required') return 'OWNER_REQUIRED';
  if (error instanceof SignInError) return 'SIGN_IN_FAILED';
  return error instanceof ApiError ? error.type : 'UNEXPECTED';
}

/** Opens the error modal, and reports the error unless it is one to ignore. */
export function showError(error: unknown): void {
  if (error instanceof ApiError && error.isDismissed) return;
  const type = errorTypeOf(error);
  if (!['NOT_AUTHORISED', 'OWNER_REQUIRED', 'OVERTAKEN'].includes(type)) reportError(error);
  messageStore.set(errorAtom, type);
}

/** Opens the error modal with a button to try again. True if it is pressed. */
export function offerRetry(error: ApiError): Promise<boolean> {
  showError(error);
  return new Promise((answer) => messageStore.set(retriesAtom, (others) => [...others, answer]));
}

/** For what an admin may not do, where there is no call for the server to refuse. */
export function showNotAuthorised(): void {
  messageStore.set(errorAtom, 'NOT_AUTHORISED');
}

export function showSnackbar(text: string): void {
  messageStore.set(snackbarAtom, { text });
}
