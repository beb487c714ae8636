import { email } from '#renderer/widgets/email/definition.ts';
import type { Visit } from '../http/visit.ts';

/** The address in normal form, by the rule that forms use, so that every buyer can sign in. */
export function readEmail(typed: unknown, { brand, today }: Visit): string | undefined {
  const { timeZone } = brand.settings.formats;
  const { value } = email.read(typed, { input: { name: 'email', type: 'email' }, today, timeZone });
  return typeof value === 'string' ? value : undefined;
}
