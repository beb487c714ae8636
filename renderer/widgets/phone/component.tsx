import type { ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { TextBox, textOf } from '../../react/controls/text-box.tsx';
import { phonePrefix } from './definition.ts';

export function PhoneControl(field: Field): ReactNode {
  const hasOwnPrefix = /^[^\d+]*(\+|00|44)/.test(textOf(field.typed));
  return (
    <TextBox
      field={field}
      className="cf-box-medium"
      type="tel"
      autoComplete="tel"
      before={hasOwnPrefix ? undefined : phonePrefix}
    />
  );
}
