import type { ReactNode } from 'react';
import type { Input } from '#schemas/generated/config.ts';
import { Select } from '../../react/controls/select.tsx';
import { controlAttributes, textOf } from '../../react/controls/text-box.tsx';
import { Tiles } from '../../react/controls/tiles.tsx';
import type { Field } from '../../react/field.ts';
import { optionsOf } from './definition.ts';
import { useOptions } from './use-options.ts';

const mostRadios = 6;

export function isSelect(input: Input): boolean {
  const { display, columns } = input.meta ?? {};
  return display ? display === 'select' : !columns && optionsOf(input).length > mostRadios;
}

export function ChoiceControl(field: Field): ReactNode {
  const { id, input, wording, typed, withdrawn, invalid, onChange } = field;
  const value = withdrawn.includes(textOf(typed)) ? '' : textOf(typed);
  const shared = { options: useOptions(field), value, onChange };
  return isSelect(input) ? (
    <Select {...controlAttributes(field)} {...shared} placeholder={wording.placeholder} />
  ) : (
    <Tiles {...shared} name={id} columns={input.meta?.columns} invalid={invalid} />
  );
}
