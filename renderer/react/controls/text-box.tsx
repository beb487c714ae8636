import type { ComponentProps, ReactNode } from 'react';
import { isScalar } from '#foundation/data.ts';
import type { Field } from '../field.ts';

export function textOf(typed: unknown): string {
  return isScalar(typed) ? String(typed) : '';
}

/** What ties a control to its question, for assistive technology and for autofill. */
export function controlAttributes(field: Field): {
  id: string;
  name: string;
  autoComplete?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
  'aria-required'?: boolean;
} {
  return {
    id: field.id,
    name: field.place.question.dottedName,
    autoComplete: field.input.meta?.autocomplete,
    'aria-describedby': field.describedBy,
    'aria-invalid': field.invalid || undefined,
    'aria-required': field.required || undefined,
  };
}

interface TextBoxProps extends ComponentProps<'input'> {
  field: Field;
  /** Drawn inside the box, before and after what is typed. */
  before?: string;
  after?: string;
}

/** Holds exactly what was typed. It has no maxLength, which would cut a paste to fit. */
export function TextBox({
  field,
  before,
  after,
  className = '',
  ...rest
}: TextBoxProps): ReactNode {
  const attributes = controlAttributes(field);
  const unitId = `${field.id}-unit`;
  const describedBy = [after && unitId, field.describedBy].filter(Boolean).join(' ');
  return (
    <div className={`cf-box ${className}`}>
      {before && <span aria-hidden>{before}</span>}
      <input
        type="text"
        spellCheck={false}
        placeholder={field.wording.placeholder}
        value={textOf(field.typed)}
        onChange={({ target }) => field.onChange(target.value)}
        {...rest}
        {...attributes}
        autoComplete={attributes.autoComplete ?? rest.autoComplete}
        aria-describedby={describedBy || undefined}
      />
      {after && <span id={unitId}>{after}</span>}
    </div>
  );
}
