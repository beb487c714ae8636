import type { ReactNode } from 'react';
import { formatPounds } from '#foundation/format.ts';
import { TextBox, textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';

// Not type="number": it drops what it cannot read, and the mouse wheel changes it.
export function NumberControl(field: Field): ReactNode {
  const { formats } = useRenderer().voice;
  const isMoney = field.input.meta?.unit === 'pounds';
  const symbol = isMoney ? formatPounds(0, formats).replace(/[\d\s]/g, '') : '';
  return (
    <TextBox
      field={field}
      className="cf-box-short"
      inputMode="numeric"
      autoComplete="off"
      before={textOf(field.typed).includes(symbol) ? undefined : symbol}
      after={field.wording.suffix}
    />
  );
}
