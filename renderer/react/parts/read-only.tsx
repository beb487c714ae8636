import { useState, type ReactNode } from 'react';
import { summariseValue } from '../../engine/words/summary.ts';
import type { Field } from '../field.ts';
import { frameId } from '../focus.ts';
import { useRenderer } from '../renderer-provider.tsx';
import { ErrorMessage } from './error-message.tsx';
import { Icon } from './icon.tsx';
import { Modal } from './modal.tsx';
import { SupportLink } from './support-link.tsx';

/** Looks locked, and says why when it is pressed. */
export function LockedButton({ field, text }: { field: Field; text: string }): ReactNode {
  const { translate } = useRenderer().voice;
  const [open, setOpen] = useState(false);
  const { id, wording } = field;
  return (
    <>
      <button
        type="button"
        className="cf-locked"
        id={id}
        aria-haspopup="dialog"
        aria-labelledby={`${id}-label ${id}`}
        onClick={() => setOpen(true)}
      >
        <span>{text}</span>
        <span className="cf-unseen">{translate('form.readOnly.state')}</span>
        <Icon name="lock" />
      </button>
      <Modal open={open} title={translate('form.readOnly.title')} onClose={() => setOpen(false)}>
        <p>{wording.readOnly ?? translate('form.readOnly.reason')}</p>
        <p>
          <SupportLink />
        </p>
      </Modal>
    </>
  );
}

export function ReadOnlyAnswer({ field }: { field: Field }): ReactNode {
  const { voice } = useRenderer();
  const { id, place, value, wording, errors } = field;
  const text =
    value === undefined
      ? voice.translate('form.notAnswered')
      : summariseValue(place.question, value, voice);
  return (
    <div className="cf-question" id={frameId(place)} data-question={place.question.dottedName}>
      <p className="cf-label" id={`${id}-label`}>
        {wording.label}
      </p>
      <div className="cf-control">
        <LockedButton field={field} text={text} />
      </div>
      <ErrorMessage id={`${id}-error`} errors={errors} />
    </div>
  );
}
