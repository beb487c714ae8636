import type { ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { TextBox } from '../../react/controls/text-box.tsx';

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
