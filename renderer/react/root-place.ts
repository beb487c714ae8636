import { entryPlace, formPlace, type Place } from '../engine/places.ts';
import type { Questionnaire } from '../engine/questionnaire.ts';

/** A form, or one entry of a repeating section. */
export function rootPlace(questionnaire: Questionnaire, formId: string, entry?: number): Place {
  const form = questionnaire.forms.get(formId);
  if (!form) throw new Error(`No form "${formId}" is configured.`);
  return entry === undefined ? formPlace(form) : entryPlace(formPlace(form), String(entry));
}
