// What any part of the app may tell the visitor, whichever page they end up on.
import { atom, createStore } from 'jotai';
import { ApiError, type ErrorType } from '#web/api/api-error.ts';
import { SignInError } from '#web/api/sign-in-error.ts';
import { reportError } from './error-reporting.ts';

export const messageStore = createStore();
export const errorAtom = atom<ErrorType | undefined>(undefined);
export const snackbarAtom = atom<{ text: string } | undefined>(undefined);

export function errorTypeOf(error: unknown): ErrorType {
  if (error instanceof SignInError) return 'SIGN_IN_FAILED';
  return error instanceof ApiError ? error.type : 'UNEXPECTED';
}

/** Opens the error modal, and reports the error unless it is one to ignore. */
export function showError(error: unknown): void {
  reportError(error);
  messageStore.set(errorAtom, errorTypeOf(error));
}

export function showSnackbar(text: string): void {
  messageStore.set(snackbarAtom, { text });
}
