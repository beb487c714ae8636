import type { ServerError } from '#renderer/react/index.ts';
import type { Form } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { showError } from '#web/shared/messages/messages.ts';

/** The refused answers that a form can show at its questions. Anything else opens the error modal. */
export function refusalsFor(form: Form, error: unknown): ServerError[] {
  const { code, errors: refusals = [] } = problemOf(error) ?? {};
  // The form shows both answers itself, once it is given the latest.
  if (code === 'changed-elsewhere') return refusals.map(({ message }) => ({ path: '', message }));
  const isAskedHere = ({ path }: ServerError): boolean =>
    form.inputs.some(({ name }) => name === path.split('.')[0]);
  if (refusals.length === 0 || !refusals.every(isAskedHere)) showError(error);
  return refusals.filter(isAskedHere);
}
