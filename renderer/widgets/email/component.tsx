import type { ReactNode } from 'react';
import { TextBox } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';

// Not type="email": a browser trims that value behind the caret, and rewrites some domains.
export function EmailControl(field: Field): ReactNode {
  return (
    <TextBox
      field={field}
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      autoCorrect="off"
    />
  );
}
