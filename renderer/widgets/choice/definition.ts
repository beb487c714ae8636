import { isList, isScalar } from '#foundation/data.ts';
import type { Input, Scalar } from '#schemas/generated/config.ts';
import { formatAmount } from '../../engine/words/messages.ts';
import { accept, blank, refuse } from '../definition.ts';
import type { SummaryContext, WidgetDefinition } from '../definition.ts';

export function optionsOf(input: Input): Scalar[] {
  const values = input.schema?.enum;
  return isList(values) ? values.filter(isScalar) : [];
}

/** A control holds a number or a boolean as text. */
export function optionNamed(input: Input, typed: unknown): Scalar | undefined {
  return optionsOf(input).find((option) => option === typed || String(option) === typed);
}

/** A number needs no wording of its own. */
export function optionText(value: unknown, { input, wording, formats }: SummaryContext): string {
  const fallback = typeof value === 'number' ? formatAmount(value, input, formats) : String(value);
  return wording.options?.[String(value)] ?? fallback;
}

export const choice: WidgetDefinition = {
  read: (typed, { input, withdrawn }) => {
    if (typed === '') return blank;
    const option = optionNamed(input, typed);
    if (option === undefined) return refuse('enum');
    return withdrawn?.includes(String(option)) ? blank : accept(option);
  },
  summarise: optionText,
  errors: ['enum'],
  settings: {
    display: 'optional',
    columns: 'optional',
    unit: 'optional',
    conditionalOptions: 'optional',
  },
};
