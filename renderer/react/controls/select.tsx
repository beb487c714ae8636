import type { ComponentProps, ReactNode } from 'react';
import { useRenderer } from '../renderer-provider.tsx';

export interface Option {
  value: string;
  text: string;
}

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  options: readonly Option[];
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

export function Select({ options, placeholder, onChange, ...rest }: SelectProps): ReactNode {
  const { translate } = useRenderer().voice;
  return (
    <div className="cf-box cf-select" data-empty={rest.value === '' ? '' : undefined}>
      <select {...rest} onChange={({ target }) => onChange(target.value)}>
        <option value="">{placeholder ?? translate('form.choose')}</option>
        {options.map(({ value, text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function plainOptions(values: readonly (string | number)[]): Option[] {
  return values.map((value) => ({ value: String(value), text: String(value) }));
}

/** Every whole number from one to the other, up or down. */
export function countFrom(first: number, last: number): number[] {
  const step = last < first ? -1 : 1;
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => first + index * step);
}
