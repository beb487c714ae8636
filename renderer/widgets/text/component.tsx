import type { ReactNode } from 'react';
import { controlAttributes, TextBox, textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { PasteBox } from './paste-box.tsx';

export function TextControl(field: Field): ReactNode {
  const { multiline, mask, paste } = field.input.meta ?? {};
  if (!multiline) {
    const isDigits = mask !== undefined && !/[a*]/.test(mask);
    const box = <TextBox field={field} inputMode={isDigits ? 'numeric' : undefined} />;
    return paste ? <PasteBox field={field}>{box}</PasteBox> : box;
  }
  return (
    <div className="cf-box">
      <textarea
        {...controlAttributes(field)}
        rows={4}
        placeholder={field.wording.placeholder}
        value={textOf(field.typed)}
        onChange={({ target }) => field.onChange(target.value)}
      />
    </div>
  );
}
