import type { InputType } from '#schemas/generated/config.ts';
import type { BrandDraft } from '../draft.ts';
import { errorAt, type Finding } from '../findings.ts';
import { isInDoubt } from '../report.ts';
import { positionOf } from '../source/positions.ts';
import { notA } from '../suggest.ts';
import { refer } from './check.ts';

/** The fields of the call that a form's answers are sent to, and the widget that reads each. */
export type Fields = Record<string, InputType>;

export function formFaults<Key extends string>(
  brand: BrandDraft,
  holder: Partial<Record<Key, string>>,
  key: Key,
  fields: Fields,
): Finding[] {
  const form = brand.forms.get(holder[key] ?? '');
  const known = [...brand.forms.keys()];
  if (!form) return refer(brand, holder, key, { rule: 'unknown-section', what: 'a form', known });
  const missing = Object.keys(fields).filter(
    (field) => !form.inputs.some(({ name }) => name === field) && !isInDoubt(brand, field),
  );
  if (missing.length > 0) {
    const message = `The form "${form.id}" must ask for ${missing.join(', ')}.`;
    return [errorAt(positionOf(holder, key), 'unknown-input', message)];
  }
  return form.inputs.flatMap((input) => {
    const { name, type } = input;
    if (fields[name] === type) return [];
    if (!fields[name]) {
      const message = notA(name, 'sent by this form', Object.keys(fields));
      return [errorAt(positionOf(input, 'name'), 'unknown-input', message)];
    }
    const message = `"${name}" is a ${type} input, and this form needs "${fields[name]}".`;
    return [errorAt(positionOf(input, 'type'), 'wrong-widget', message)];
  });
}
