import type { Input } from '#schemas/generated/config.ts';
import { patternOf } from '../../engine/schemas/pattern.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText, upperCaseAscii, withoutSpace } from '../typed-text.ts';

export function compactPlate(text: string): string {
  return upperCaseAscii(withoutSpace(text).replace(/\p{Pd}/gu, ''));
}

function groupsOf(plate: string, patterns: readonly string[]): (string | undefined)[] | undefined {
  const matches = patterns.map((pattern) => patternOf(pattern).exec(plate));
  return matches.find((match) => match?.[0] === plate)?.slice(1);
}

/** Spaced as on the car. Text that fits no format is shown whole. */
export function displayPlate(text: string, { meta = {} }: Input): string {
  const { formats = [], incompleteFormat, divider = ' ' } = meta;
  const plate = compactPlate(text);
  const groups = groupsOf(plate, incompleteFormat ? [...formats, incompleteFormat] : formats);
  return groups?.filter(Boolean).join(divider) || plate;
}

export const registration: WidgetDefinition = {
  read: (typed, { input }) =>
    readText(typed, (text) => {
      const plate = compactPlate(text.replaceAll(input.meta?.divider ?? ' ', ''));
      return groupsOf(plate, input.meta?.formats ?? []) ? accept(plate) : refuse('invalid');
    }),
  summarise: (value, { input }) => displayPlate(summariseText(value), input),
  errors: ['invalid', 'tooLong'],
  settings: {
    formats: 'required',
    incompleteFormat: 'optional',
    divider: 'optional',
    finds: 'optional',
  },
};
