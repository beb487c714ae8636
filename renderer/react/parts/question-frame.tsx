import type { FocusEvent, ReactNode } from 'react';
import type { WidgetComponent } from '../../widgets/components.ts';
import type { Field } from '../field.ts';
import { frameId } from '../focus.ts';
import { useRenderer } from '../renderer-provider.tsx';
import { onceLeft } from './after-click.ts';
import { ErrorMessage } from './error-message.tsx';
import { HelpLink } from './help-link.tsx';

interface FrameProps {
  field: Field;
  children: ReactNode;
}

function Guidance({ field: { id, input, wording } }: Pick<FrameProps, 'field'>): ReactNode {
  const { voice, helpUrl } = useRenderer();
  const { helpLink, helpInNewTab } = input.meta ?? {};
  return (
    <>
      {wording.hint && (
        <p className="cf-hint" id={`${id}-hint`}>
          {wording.hint}
        </p>
      )}
      {helpLink && (
        <HelpLink
          url={helpUrl(helpLink)}
          label={wording.help ?? voice.translate('form.help')}
          newTab={helpInNewTab}
          describedBy={`${id}-label`}
        />
      )}
    </>
  );
}

function attributesOf({ place, input, invalid }: Field): Record<string, string | undefined> {
  return {
    id: frameId(place),
    'data-question': place.question.dottedName,
    'data-type': input.type,
    'data-invalid': invalid ? '' : undefined,
  };
}

/** The label, hint, help link and error around a widget. */
export function QuestionFrame(props: FrameProps & { widget: WidgetComponent }): ReactNode {
  const { field, widget, children } = props;
  const { id, input, wording, errors } = field;
  const leave = ({ currentTarget }: FocusEvent): void =>
    onceLeft(currentTarget, () => field.revealErrors(true));
  const control = (
    <div className="cf-control" onBlur={leave}>
      {children}
    </div>
  );
  const ownErrors = widget.showsPartErrors ? errors.filter(({ part }) => !part) : errors;
  const error = <ErrorMessage id={`${id}-error`} errors={ownErrors} />;
  const caption = widget.caption(input);

  if (caption === 'legend') {
    return (
      <fieldset
        className="cf-question"
        aria-describedby={field.describedBy}
        {...attributesOf(field)}
      >
        <legend className="cf-label" id={`${id}-label`}>
          {wording.label}
        </legend>
        <Guidance field={field} />
        {control}
        {error}
      </fieldset>
    );
  }
  return (
    <div className="cf-question" {...attributesOf(field)}>
      {caption === 'own' ? (
        control
      ) : (
        <label className="cf-label" id={`${id}-label`} htmlFor={id}>
          {wording.label}
        </label>
      )}
      <Guidance field={field} />
      {caption === 'label' && control}
      {error}
    </div>
  );
}

/** The same around a group or a loop. A group without a label leaves no mark on the page. */
export function GroupFrame({ field, children }: FrameProps): ReactNode {
  const { id, wording, errors } = field;
  const Frame = wording.label ? 'fieldset' : 'div';
  return (
    <Frame className="cf-group" aria-describedby={field.describedBy} {...attributesOf(field)}>
      {wording.label && (
        <legend className="cf-label" id={`${id}-label`}>
          {wording.label}
        </legend>
      )}
      <Guidance field={field} />
      <div className="cf-control">{children}</div>
      <ErrorMessage id={`${id}-error`} errors={errors} />
    </Frame>
  );
}
