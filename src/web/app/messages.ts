// What any part of the app may tell the visitor, whichever page they end up on.
import { atom, createStore } from 'jotai';
import { ApiError, problemOf, type ErrorType } from '#web/api/api-error.ts';
import { SignInError } from '#web/api/sign-in-error.ts';
import { reportError } from './error-reporting.ts';

type ShownError = ErrorType | 'NOT_AUTHORISED';

const refusalsToAdmins = ['blocked-for-admins', 'admin-required', 'permission-required'];

export const messageStore = createStore();
export const errorAtom = atom<ShownError | undefined>(undefined);
export const snackbarAtom = atom<{ text: string } | undefined>(undefined);

export function errorTypeOf(error: unknown): ShownError {
  if (refusalsToAdmins.includes(problemOf(error)?.code ?? '')) return 'NOT_AUTHORISED';
  if (error instanceof SignInError) return 'SIGN_IN_FAILED';
  return error instanceof ApiError ? error.type : 'UNEXPECTED';
}

/** Opens the error modal, and reports the error unless it is one to ignore. */
export function showError(error: unknown): void {
  const type = errorTypeOf(error);
  if (type !== 'NOT_AUTHORISED') reportError(error);
  messageStore.set(errorAtom, type);
}

/** For what an admin may not do, where there is no call for the server to refuse. */
export function showNotAuthorised(): void {
  messageStore.set(errorAtom, 'NOT_AUTHORISED');
}

export function showSnackbar(text: string): void {
  messageStore.set(snackbarAtom, { text });
}
