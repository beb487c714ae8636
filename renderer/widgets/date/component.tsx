import {
  useRef,
  type ChangeEvent,
  type InputEvent as ReactInputEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { valueAt } from '#foundation/data.ts';
import { Part } from '../../react/controls/part.tsx';
import { textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { legend, type WidgetComponent } from '../components.ts';
import { splitWholeDate } from './whole-date.ts';

const parts = ['day', 'month', 'year'] as const;

/** Someone typing 14/07/1985 has already been moved on by the time of each stroke. */
function skipSeparator(event: ReactInputEvent<HTMLInputElement>): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const isFresh = selectionStart === 0 && selectionEnd === value.length;
  if (isFresh && /^[\s/.-]$/.test(event.data)) event.preventDefault();
}

export function DateControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const row = useRef<HTMLDivElement>(null);
  const justAdvanced = useRef(false);
  const { autoAdvance = true, autocomplete } = field.input.meta ?? {};
  const typed = typeof field.typed === 'string' ? splitWholeDate(field.typed) : field.typed;
  const texts = parts.map((part) => textOf(valueAt(typed, [part])));
  const noteId = `${field.id}-note`;

  const settle = (): void => {
    justAdvanced.current = false;
  };

  const change = ({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const { data, inputType } =
      nativeEvent instanceof InputEvent ? nativeEvent : { data: null, inputType: '' };
    settle();
    const whole = splitWholeDate(data ?? '') ?? splitWholeDate(target.value);
    // Autofill can fill all three boxes before it reports the first, so each is read afresh.
    const boxes = [...(row.current?.querySelectorAll('input') ?? [])];
    field.onChange(whole ?? Object.fromEntries(parts.map((part, at) => [part, boxes[at]?.value])));

    const isKeystroke = inputType === 'insertText' && data?.length === 1;
    const isSecondDigit = /^\d\d$/.test(target.value) && target.selectionStart === 2;
    if (autoAdvance && isKeystroke && isSecondDigit && !whole) {
      const next = boxes[boxes.indexOf(target) + 1];
      next?.focus();
      next?.select();
      justAdvanced.current = next !== undefined;
    }
  };

  // Someone who tabs between boxes from habit is already where the Tab was meant to take them.
  const skipTab = (event: KeyboardEvent): void => {
    if (justAdvanced.current && event.key === 'Tab' && !event.shiftKey) event.preventDefault();
    settle();
  };

  return (
    <>
      <div className="cf-parts cf-date" ref={row}>
        {parts.map((part, at) => {
          const id = `${field.id}-${part}`;
          const isAtFault = texts[at] === '' || !texts.includes('');
          return (
            <Part key={part} id={id} label={translate(`form.date.${part}`)}>
              <div className="cf-box">
                <input
                  id={id}
                  name={`${field.place.question.dottedName}.${part}`}
                  type="text"
                  inputMode="numeric"
                  autoComplete={autocomplete === 'bday' ? `bday-${part}` : 'off'}
                  placeholder={translate(`form.date.placeholder.${part}`)}
                  aria-describedby={autoAdvance && at === 0 ? noteId : undefined}
                  aria-invalid={(field.invalid && isAtFault) || undefined}
                  aria-required={field.required || undefined}
                  value={texts[at]}
                  onBeforeInput={skipSeparator}
                  onChange={change}
                  onKeyDown={skipTab}
                  onBlur={settle}
                />
              </div>
            </Part>
          );
        })}
      </div>
      {autoAdvance && (
        <p className="cf-note" id={noteId}>
          {translate('form.date.autoAdvance')}
        </p>
      )}
    </>
  );
}

export const component: WidgetComponent = { Control: DateControl, caption: legend };
