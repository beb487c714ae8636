import { Fragment, type ReactNode } from 'react';
import { isList } from '#foundation/data.ts';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { useOptions } from '../choice/use-options.ts';
import { legend, type WidgetComponent } from '../components.ts';

function MultiChoiceControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const { id, input, typed, invalid, onChange } = field;
  const options = useOptions(field);
  const ticked = isList(typed) ? typed.map(String) : [];
  const exclusive = input.meta?.exclusive?.map(String) ?? [];
  const divided = options.find(({ value }, at) => at > 0 && exclusive.includes(value));

  const toggle = (value: string): void => {
    if (ticked.includes(value)) onChange(ticked.filter((each) => each !== value));
    else if (exclusive.includes(value)) onChange([value]);
    else onChange([...ticked.filter((each) => !exclusive.includes(each)), value]);
  };

  return (
    <div
      className="cf-tiles"
      data-columns={input.meta?.columns ?? 1}
      data-invalid={invalid ? '' : undefined}
    >
      {options.map((option) => (
        <Fragment key={option.value}>
          {option === divided && <p className="cf-tiles-or">{translate('form.or')}</p>}
          <label className="cf-tile">
            <input
              type="checkbox"
              name={id}
              value={option.value}
              checked={ticked.includes(option.value)}
              onChange={() => toggle(option.value)}
            />
            <span>{option.text}</span>
          </label>
        </Fragment>
      ))}
    </div>
  );
}

export const component: WidgetComponent = { Control: MultiChoiceControl, caption: legend };
