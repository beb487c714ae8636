import { toNormalised } from 'postcode';
import type { Reading } from '../../engine/evaluation.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText, upperCaseAscii, withoutSpace } from '../typed-text.ts';
import { postcodeAreas } from './areas.ts';

// Jersey, Guernsey, the Isle of Man and Gibraltar use the same shape, but are not in the UK.
const outsideUk = /^(JE|GY|IM|GX)\d/;

export function readPostcode(typed: unknown): Reading {
  return readText(typed, (text) => {
    const normal = toNormalised(upperCaseAscii(withoutSpace(text)));
    if (!normal) return refuse('invalid');
    if (outsideUk.test(normal)) return refuse('notUk');
    const exists = postcodeAreas.has(normal.replace(/\d.*/, ''));
    return exists ? accept(normal) : refuse('invalid', { unlessHeld: true });
  });
}

export const postcode: WidgetDefinition = {
  read: readPostcode,
  summarise: summariseText,
  errors: ['invalid', 'tooLong', 'notUk'],
};
