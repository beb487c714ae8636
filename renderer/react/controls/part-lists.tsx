import type { ReactNode } from 'react';
import { toLocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import type { Formats } from '#schemas/generated/config.ts';
import type { Field } from '../field.ts';
import { useRenderer } from '../renderer-provider.tsx';
import { Part } from './part.tsx';
import { countFrom, plainOptions, Select, type Option } from './select.tsx';

export function monthOptions(formats: Formats, last = 12): Option[] {
  return countFrom(1, last).map((month) => ({
    value: String(month),
    text: formatDate(toLocalDate({ year: 2000, month, day: 1 }), formats, 'month'),
  }));
}

interface PartListsProps {
  field: Field;
  /** What is chosen in every part, including any that another row draws. */
  chosen: Record<string, string>;
  lists: Record<string, readonly Option[]>;
}

/** A row of lists, one for each part of a date or time. */
export function PartLists({ field, chosen, lists }: PartListsProps): ReactNode {
  const { translate } = useRenderer().voice;
  const isComplete = Object.values(chosen).every((value) => value !== '');
  return (
    <div className="cf-parts">
      {Object.entries(lists).map(([part, options]) => {
        const id = `${field.id}-${part}`;
        const value = chosen[part] ?? '';
        // A saved value that is no longer on offer still shows, beside its error.
        const isListed = value === '' || options.some((option) => option.value === value);
        return (
          <Part key={part} id={id} label={translate(`form.date.${part}`)}>
            <Select
              id={id}
              name={`${field.place.question.dottedName}.${part}`}
              options={isListed ? options : [...options, ...plainOptions([value])]}
              value={value}
              placeholder={translate('form.chooseBriefly')}
              aria-invalid={(field.invalid && (isComplete || value === '')) || undefined}
              onChange={(picked) => field.onChange({ ...chosen, [part]: picked })}
            />
          </Part>
        );
      })}
    </div>
  );
}
