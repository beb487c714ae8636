import type { ServerError } from '#renderer/react/form.tsx';
import type { Form } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/api-error.ts';
import { showError } from './messages.ts';

/** The refused answers that a form can show at its questions. Anything else opens the error modal. */
export function refusalsFor(form: Form, error: unknown): ServerError[] {
  const refusals = problemOf(error)?.errors ?? [];
  const isAskedHere = ({ path }: ServerError): boolean =>
    form.inputs.some(({ name }) => name === path.split('.')[0]);
  if (refusals.length === 0 || !refusals.every(isAskedHere)) showError(error);
  return refusals.filter(isAskedHere);
}
