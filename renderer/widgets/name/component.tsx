import type { ReactNode } from 'react';
import { TextBox } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';

export function NameControl(field: Field): ReactNode {
  return <TextBox field={field} autoCapitalize="words" autoCorrect="off" autoComplete="off" />;
}
