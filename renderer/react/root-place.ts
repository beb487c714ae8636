import { entryPlace, formPlace, type Place } from '../engine/places.ts';
import type { Questionnaire } from '../engine/questionnaire.ts';

/** A form, or one entry of a repeating section, with all its questions or `only` some. */
export function rootPlace(
  questionnaire: Questionnaire,
  formId: string,
  entry?: number,
  only?: readonly string[],
): Place {
  const whole = questionnaire.forms.get(formId);
  if (!whole) throw new Error(`No form "${formId}" is configured.`);
  const form = only
    ? { ...whole, children: new Map([...whole.children].filter(([name]) => only.includes(name))) }
    : whole;
  return entry === undefined ? formPlace(form) : entryPlace(formPlace(form), String(entry));
}
