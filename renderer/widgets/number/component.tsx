import type { ReactNode } from 'react';
import { formatPounds } from '#foundation/format.ts';
import { TextBox, textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { takesDecimals } from './definition.ts';

// Not type="number": it drops what it cannot read, and the mouse wheel changes it.
export function NumberControl(field: Field): ReactNode {
  const { formats } = useRenderer().voice;
  const isMoney = field.input.meta?.unit === 'pounds';
  const symbol = isMoney ? formatPounds(0, formats).replace(/[\d\s]/g, '') : '';
  const saved = typeof field.typed === 'number' ? String(field.typed) : '';
  return (
    <TextBox
      field={field}
      className="cf-box-short"
      inputMode={takesDecimals(field.input) ? 'decimal' : 'numeric'}
      value={isMoney && /^\d+\.\d$/.test(saved) ? `${saved}0` : textOf(field.typed)}
      autoComplete="off"
      before={textOf(field.typed).includes(symbol) ? undefined : symbol}
      after={field.wording.suffix}
    />
  );
}
