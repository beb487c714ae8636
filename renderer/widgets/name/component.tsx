import type { ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { TextBox } from '../../react/controls/text-box.tsx';

export function NameControl(field: Field): ReactNode {
  return <TextBox field={field} autoCapitalize="words" autoCorrect="off" autoComplete="off" />;
}
