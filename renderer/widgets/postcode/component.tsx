import type { ReactNode } from 'react';
import { TextBox } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';

export function PostcodeControl(field: Field): ReactNode {
  return (
    <TextBox
      field={field}
      className="cf-box-short cf-capitals"
      autoComplete="postal-code"
      autoCapitalize="characters"
    />
  );
}
