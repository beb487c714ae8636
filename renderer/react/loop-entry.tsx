import { atom } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { entryPlace, type Place } from '../engine/places.ts';
import { summarise } from '../engine/words/summary.ts';
import { SummaryList } from './answer-summary.tsx';
import { useDraft, useDraftValue } from './draft/context.ts';
import { cancelEntry, closeEntry, openEntry, removeEntry } from './draft/entries.ts';
import { revealUnder } from './draft/reveal.ts';
import { errorsOf, PlaceContext } from './field.ts';
import { controlId, focusEntry, focusQuestion, frameId } from './focus.ts';
import { Button } from './parts/button.tsx';
import { ErrorMessage } from './parts/error-message.tsx';
import { onEnter } from './parts/on-enter.ts';
import { useRenderer } from './renderer-provider.tsx';

interface LoopEntryProps {
  loop: Place;
  entryKey: string;
  /** What any entry is called, and what this one is: "claim" and "claim 2". */
  noun: string;
  name: string;
  onRemoved: (name: string) => void;
  children: ReactNode;
}

function EntrySummary({ entry }: { entry: Place }): ReactNode {
  const { voice } = useRenderer();
  const draft = useDraft();
  const rows = useMemo(
    () => atom((get) => summarise(draft.through(get), entry, voice)),
    [draft, entry, voice],
  );
  return <SummaryList rows={useDraftValue(rows)} />;
}

/** One entry: its questions while it is open, and a card of its answers once confirmed. */
export function LoopEntry(props: LoopEntryProps): ReactNode {
  const { loop, entryKey, noun, name, onRemoved, children } = props;
  const { voice } = useRenderer();
  const { translate } = voice;
  const draft = useDraft();
  const entry = useMemo(() => entryPlace(loop, entryKey), [loop, entryKey]);
  const isOpen = useDraftValue(draft.opened(entry)) !== undefined;
  const state = useDraftValue(draft.state(entry));
  if (!state) return null;
  const id = controlId(entry);
  const errors = errorsOf(entry.question, state, voice);

  const edit = (): void => {
    flushSync(() => openEntry(draft, entry));
    focusEntry(entry);
  };

  const finish = (action: typeof closeEntry): void => {
    flushSync(() => action(draft, entry));
    const editButton = document.getElementById(`${id}-edit`);
    if (editButton) editButton.focus();
    else onRemoved(name);
  };

  const confirm = (): void => {
    const [faulty] = flushSync(() => revealUnder(draft, entry));
    if (faulty) focusQuestion(faulty);
    else finish(closeEntry);
  };

  const named = (action: string): { 'aria-label': string; children: string } => ({
    'aria-label': translate('form.loop.action', { action: translate(action), name }),
    children: translate(action),
  });

  return (
    <div
      id={frameId(entry)}
      className={isOpen ? 'cf-entry cf-entry-open' : 'cf-entry'}
      role="group"
      aria-labelledby={`${id}-label`}
      data-invalid={errors.length > 0 ? '' : undefined}
      onKeyDown={onEnter(confirm)}
    >
      <div className="cf-entry-header">
        <p id={`${id}-label`}>{name}</p>
        {!state.readOnly && !isOpen && (
          <Button
            variant="text"
            layout="small"
            id={`${id}-edit`}
            onClick={edit}
            {...named('form.edit')}
          />
        )}
        {!state.readOnly && (
          <Button
            variant="text"
            layout="small"
            onClick={() => finish(removeEntry)}
            {...named('form.remove')}
          />
        )}
      </div>
      {isOpen ? (
        <PlaceContext value={entry}>{children}</PlaceContext>
      ) : (
        <EntrySummary entry={entry} />
      )}
      {isOpen && (
        <div className="cf-step-actions">
          <Button
            id={`${id}-confirm`}
            aria-describedby={errors.length > 0 ? `${id}-error` : undefined}
            onClick={confirm}
          >
            {translate('form.loop.confirm', { entry: noun })}
          </Button>
          <Button variant="text" onClick={() => finish(cancelEntry)} {...named('form.cancel')} />
        </div>
      )}
      <ErrorMessage id={`${id}-error`} errors={errors} />
    </div>
  );
}
