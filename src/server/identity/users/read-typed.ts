// A user's details are read by the rules that forms use, so that every buyer can sign in.
import { email, type WidgetDefinition } from '#renderer/widgets/index.ts';
import type { Visit } from '#server/platform/index.ts';

/** The normal form, or undefined for text that is blank or invalid. */
export function readTyped(
  widget: WidgetDefinition,
  typed: string,
  { brand, today }: Visit,
): string | undefined {
  const { timeZone } = brand.settings.formats;
  const { value } = widget.read(typed, { input: { name: 'typed', type: 'text' }, today, timeZone });
  return typeof value === 'string' ? value : undefined;
}

export function readEmail(typed: string, visit: Visit): string | undefined {
  return readTyped(email, typed, visit);
}
