import type { ReactNode } from 'react';
import { valueAt } from '#foundation/data.ts';
import { formatFileSize } from '#foundation/format.ts';
import { controlAttributes, textOf } from '../../react/controls/text-box.tsx';
import { useRequest } from '../../react/controls/use-request.ts';
import type { Field } from '../../react/field.ts';
import { Button } from '../../react/parts/button.tsx';
import { Icon } from '../../react/parts/icon.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { label, type WidgetComponent } from '../components.ts';
import { file as definition, isFileAnswer } from './definition.ts';
import '../../react/styles/file.css';

function FileControl(field: Field): ReactNode {
  const { environment, voice, files } = useRenderer();
  const { translate, formats } = voice;
  const { id, place, input, typed, onChange } = field;
  const { accept = [], maxSize = 0 } = input.meta ?? {};
  const request = useRequest();
  const isSending = request.status === 'waiting';
  const kept = isFileAnswer(typed) ? typed : undefined;
  const name = textOf(valueAt(typed, ['fileName']));
  if (!files)
    throw new Error(`"${place.question.id}" asks for a file, so its provider needs files.`);

  const choose = (chosen: File): void => {
    const fileName = chosen.name;
    const settle = (answer: object): void => {
      onChange({ fileName, ...answer });
      field.revealErrors(true);
    };
    request.cancel();
    const trial = { fileId: '', fileName, size: chosen.size };
    const [fault] = definition.read(trial, { input, ...environment.context }).problems;
    if (fault) return settle({ setback: fault.code });
    onChange({ fileName, setback: 'sending' });
    field.revealErrors(false);
    request.send(
      () => files.keep(chosen, place.question.id).catch(() => ({ setback: 'notSent' })),
      settle,
    );
  };

  const remove = (): void => {
    request.cancel();
    onChange(null);
    document.getElementById(id)?.focus();
  };

  const named = (action: string): { 'aria-label': string; children: string } => ({
    'aria-label': translate('form.loop.action', { action: translate(action), name }),
    children: translate(action),
  });
  const state = kept
    ? translate('form.file.kept', { size: formatFileSize(kept.size, formats) })
    : translate(isSending ? 'form.file.sending' : 'form.file.notKept');
  const types = accept.join(', ').toUpperCase();

  return (
    <div className="cf-file">
      <p className="cf-unseen" role="status">
        {name && `${name}. ${state}`}
      </p>
      {name && (
        <div className="cf-confirmed">
          {isSending ? (
            <span className="cf-spinner" aria-hidden />
          ) : (
            <Icon name={kept ? 'tick' : 'alert'} />
          )}
          <p>
            <strong>{name}</strong> <span>{state}</span>
          </p>
          <div>
            {kept && files.open && (
              <Button
                variant="text"
                layout="small"
                onClick={() => files.open?.(kept)}
                {...named('form.file.open')}
              />
            )}
            <Button variant="text" layout="small" onClick={remove} {...named('form.remove')} />
          </div>
        </div>
      )}
      {/* The browser's own button is in the browser's language, so it lies unseen over ours. */}
      <div className="cf-file-chooser">
        <strong aria-hidden>{translate(name ? 'form.file.replace' : 'form.file.choose')}</strong>
        <small id={`${id}-limits`}>
          {translate('form.file.limits', { types, size: formatFileSize(maxSize, formats) })}
        </small>
        <input
          {...controlAttributes(field)}
          type="file"
          accept={accept.map((type) => `.${type}`).join()}
          aria-describedby={[`${id}-limits`, field.describedBy].join(' ').trim()}
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            if (chosen) choose(chosen);
            // So that the same file can be chosen again.
            target.value = '';
          }}
        />
      </div>
    </div>
  );
}

export const component: WidgetComponent = { Control: FileControl, caption: label };
