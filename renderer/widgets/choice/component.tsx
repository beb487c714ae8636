import type { ReactNode } from 'react';
import type { Input } from '#schemas/generated/config.ts';
import { Select } from '../../react/controls/select.tsx';
import { controlAttributes, textOf } from '../../react/controls/text-box.tsx';
import { Tiles } from '../../react/controls/tiles.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { optionsOf, optionText } from './definition.ts';

const mostRadios = 6;

export function isSelect(input: Input): boolean {
  const { display, columns } = input.meta ?? {};
  return display ? display === 'select' : !columns && optionsOf(input).length > mostRadios;
}

export function ChoiceControl(field: Field): ReactNode {
  const { voice } = useRenderer();
  const { id, input, wording, typed, invalid, onChange } = field;
  const options = optionsOf(input).map((value) => ({
    value: String(value),
    text: optionText(value, { ...voice, input, wording }),
  }));
  const shared = { options, value: textOf(typed), onChange };
  return isSelect(input) ? (
    <Select {...controlAttributes(field)} {...shared} placeholder={wording.placeholder} />
  ) : (
    <Tiles {...shared} name={id} columns={input.meta?.columns} invalid={invalid} />
  );
}
