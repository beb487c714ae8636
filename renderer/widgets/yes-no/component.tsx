import type { ReactNode } from 'react';
import { textOf } from '../../react/controls/text-box.tsx';
import { Tiles } from '../../react/controls/tiles.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { yesNo } from './definition.ts';

export function YesNoControl({ id, input, wording, typed, invalid, onChange }: Field): ReactNode {
  const { voice } = useRenderer();
  const options = [true, false].map((value) => ({
    value: String(value),
    text: yesNo.summarise(value, { ...voice, input, wording }),
  }));
  return (
    <Tiles
      name={id}
      options={options}
      value={textOf(typed)}
      columns={input.meta?.columns ?? 2}
      invalid={invalid}
      onChange={(value) => onChange(value === 'true')}
    />
  );
}
