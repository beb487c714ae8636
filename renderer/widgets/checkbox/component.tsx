import type { ReactNode } from 'react';
import { controlAttributes } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';

export function CheckboxControl(field: Field): ReactNode {
  return (
    <label className="cf-tile">
      <input
        {...controlAttributes(field)}
        type="checkbox"
        checked={field.typed === true}
        onChange={({ target }) => field.onChange(target.checked)}
      />
      <span id={`${field.id}-label`}>{field.wording.label}</span>
    </label>
  );
}
