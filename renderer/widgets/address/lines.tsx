import type { ReactNode } from 'react';
import { isRecord } from '#foundation/data.ts';
import { Part } from '../../react/controls/part.tsx';
import { textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { ErrorMessage } from '../../react/parts/error-message.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { addressLines, country } from './definition.ts';

const lines = [...addressLines, 'countryName'] as const;
type Line = (typeof lines)[number];

const autofillTokens: Partial<Record<Line, string>> = {
  line1: 'address-line1',
  line2: 'address-line2',
  line3: 'address-line3',
  city: 'address-level2',
  postalCode: 'postal-code',
};

const streetLines: readonly Line[] = ['line1', 'line2', 'line3'];
const wholeAddress: readonly Line[] = [...streetLines, 'city', 'postalCode'];

interface AddressLinesProps {
  field: Field;
  /** A found address keeps its town and postcode. One typed from nothing has every line open. */
  isFound: boolean;
  onChange: (typed: unknown) => void;
}

export function AddressLines({ field, isFound, onChange }: AddressLinesProps): ReactNode {
  const { translate } = useRenderer().voice;
  const typed = isRecord(field.typed) ? field.typed : {};
  const shown: Record<string, unknown> = { ...country, ...typed };
  const editable = isFound ? streetLines : wholeAddress;

  return lines.map((line) => {
    const id = `${field.id}-${line}`;
    const text = textOf(shown[line]);
    const errors = field.errors.filter(({ part }) => part === line);
    const readOnly = !editable.includes(line);
    if (readOnly && text === '' && errors.length === 0) return null;
    return (
      <Part key={line} id={id} label={translate(`form.address.${line}`)}>
        <div className={line === 'postalCode' ? 'cf-box cf-box-short cf-capitals' : 'cf-box'}>
          <input
            id={id}
            name={`${field.place.question.dottedName}.${line}`}
            type="text"
            readOnly={readOnly}
            autoComplete={readOnly ? 'off' : autofillTokens[line]}
            aria-invalid={errors.length > 0 || undefined}
            aria-describedby={errors.length > 0 ? `${id}-error` : undefined}
            value={text}
            onChange={({ target }) => onChange({ ...typed, [line]: target.value })}
          />
        </div>
        <ErrorMessage id={`${id}-error`} errors={errors} />
      </Part>
    );
  });
}
