import type { Option } from '../../react/controls/select.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { optionsOf, optionText } from './definition.ts';

/** The options on offer, in words. */
export function useOptions({ input, wording, withdrawn }: Field): Option[] {
  const { voice } = useRenderer();
  return optionsOf(input)
    .map((value) => ({
      value: String(value),
      text: optionText(value, { ...voice, input, wording }),
    }))
    .filter(({ value }) => !withdrawn.includes(value));
}
