import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Field } from '../field.ts';
import { focusWithin, frameId } from '../focus.ts';
import { AnswerText } from '../parts/answer-text.tsx';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { onEnter } from '../parts/on-enter.ts';
import { useRenderer } from '../renderer-provider.tsx';

export interface SearchActions {
  /** Sets the value and shows it. */
  confirm: (value: unknown) => void;
  /** Opens the override form on a value. */
  override: (start: unknown) => void;
}

interface ChangeOrConfirmProps {
  field: Field;
  /** Whether there is a value to show, as opposed to nothing or a search half typed. */
  isSet: boolean;
  title: string;
  detail?: string;
  search: (actions: SearchActions) => ReactNode;
  override?: {
    /** Whether a confirmed value has a button that opens the form. */
    isOffered: boolean;
    confirmLabel: string;
    /** It edits the answer itself, so that what is on the screen is what is submitted. */
    form: (onChange: (typed: unknown) => void) => ReactNode;
  };
}

/** A value that is searched for, then shown as a card that can be changed or edited by hand. */
export function ChangeOrConfirm(props: ChangeOrConfirmProps): ReactNode {
  const { field, isSet, title, detail, search, override } = props;
  const { translate } = useRenderer().voice;
  const [isEditing, setEditing] = useState(false);
  const [previous, setPrevious] = useState<unknown>();
  const isSound = field.value !== undefined;
  const isOverriding = override !== undefined && isSet && (isEditing || !isSound);
  // Once a value is confirmed, however it came, there is no earlier one to go back to.
  if (isSet && !isOverriding && previous !== undefined) setPrevious(undefined);

  // The control that was used is about to go, so focus follows to what takes its place.
  const show = (typed: unknown, editing: boolean, revealed = false): void => {
    flushSync(() => {
      field.onChange(typed);
      field.revealErrors(revealed);
      setEditing(editing);
    });
    focusWithin(document.getElementById(frameId(field.place)));
  };

  const leaveView = (typed: unknown, editing: boolean): void => {
    setPrevious(field.typed);
    show(typed, editing);
  };

  const reset = (): void => {
    setPrevious(undefined);
    show(previous, false);
  };

  const edit = (typed: unknown): void => {
    setEditing(true);
    field.onChange(typed);
  };

  const confirmEdit = (): void => show(field.typed, !isSound, true);
  const describedBy = `${field.id}-value`;
  const cancel = (
    <Button variant="text" layout={isOverriding ? 'default' : 'small'} onClick={reset}>
      {translate(isOverriding ? 'form.cancel' : 'form.keepPrevious')}
    </Button>
  );

  return (
    <div>
      {isOverriding && (
        <div className="cf-panel" onKeyDown={onEnter(confirmEdit)}>
          {override.form(edit)}
          <div className="cf-step-actions">
            <Button onClick={confirmEdit}>{override.confirmLabel}</Button>
            {cancel}
          </div>
        </div>
      )}
      {isSet && !isOverriding && (
        <div className="cf-confirmed">
          <Icon name={field.invalid ? 'alert' : 'tick'} />
          <p id={describedBy}>
            <strong>{title}</strong>{' '}
            {detail && (
              <span>
                <AnswerText text={detail} />
              </span>
            )}
          </p>
          <div>
            <Button
              variant="text"
              layout="small"
              aria-describedby={describedBy}
              onClick={() => leaveView(null, false)}
            >
              {translate('form.change')}
            </Button>
            {override?.isOffered && (
              <Button
                variant="text"
                layout="small"
                aria-describedby={describedBy}
                onClick={() => leaveView(field.typed, true)}
              >
                {translate('form.edit')}
              </Button>
            )}
          </div>
        </div>
      )}
      {!isSet && (
        <>
          {search({
            confirm: (value) => show(value, false, true),
            override: (start) => show(start, true),
          })}
          {previous !== undefined && <div className="cf-keep">{cancel}</div>}
        </>
      )}
    </div>
  );
}
