import { useState, type ReactNode } from 'react';
import { TextBox, textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { nationalNumber, phonePrefix } from './definition.ts';

export function PhoneControl(field: Field): ReactNode {
  // Only a saved number is spaced: what is typed stays as it was typed.
  const [isEdited, setEdited] = useState(false);
  const typed = textOf(field.typed);
  const text = isEdited ? typed : (nationalNumber(typed) ?? typed);
  const hasOwnPrefix = /^[^\d+]*(\+|00|44)/.test(text);
  return (
    <TextBox
      field={field}
      className="cf-box-medium"
      type="tel"
      autoComplete="tel"
      value={text}
      onChange={({ target }) => {
        setEdited(true);
        field.onChange(target.value);
      }}
      before={hasOwnPrefix ? undefined : phonePrefix}
    />
  );
}
