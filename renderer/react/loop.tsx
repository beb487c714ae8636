import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { maxEntries } from '../engine/shape.ts';
import { useDraft } from './draft/context.ts';
import { addEntry } from './draft/entries.ts';
import { useField } from './field.ts';
import { focusEntry } from './focus.ts';
import { LoopEntry } from './loop-entry.tsx';
import { Button } from './parts/button.tsx';
import { Icon } from './parts/icon.tsx';
import { LockedButton } from './parts/read-only.tsx';
import { useRenderer } from './renderer-provider.tsx';

/** A list of entries. Its children are one entry's questions, drawn once for each that is open. */
export function Loop({ children }: { children: ReactNode }): ReactNode {
  const { translate } = useRenderer().voice;
  const draft = useDraft();
  const field = useField();
  const { place, input, wording, entryKeys, readOnly } = field;
  const [news, setNews] = useState('');
  const addButton = useRef<HTMLButtonElement>(null);
  const noun = wording.entry ?? translate('form.loop.entry');
  const max = typeof input.schema?.maxItems === 'number' ? input.schema.maxItems : maxEntries;

  const add = (): void => {
    const entry = flushSync(() => addEntry(draft, place));
    setNews('');
    focusEntry(entry);
  };

  const afterRemoval = (name: string): void => {
    setNews(translate('form.loop.removed', { name }));
    addButton.current?.focus();
  };

  return (
    <div className="cf-loop">
      {entryKeys.map((key, index) => (
        <LoopEntry
          key={key}
          loop={place}
          entryKey={key}
          noun={noun}
          name={translate('form.loop.name', { entry: noun, number: index + 1 })}
          onRemoved={afterRemoval}
        >
          {children}
        </LoopEntry>
      ))}
      {readOnly && <LockedButton field={field} text={translate('form.readOnly.list')} />}
      {!readOnly && entryKeys.length >= max && (
        <p className="cf-hint">{translate('errors.any.maxItems', { max })}</p>
      )}
      {!readOnly && entryKeys.length < max && (
        <Button variant="secondary" className="cf-add" ref={addButton} onClick={add}>
          <Icon name="add" />
          {translate(entryKeys.length > 0 ? 'form.loop.addAnother' : 'form.loop.add', {
            entry: noun,
          })}
        </Button>
      )}
      <p className="cf-unseen" role="status">
        {news}
      </p>
    </div>
  );
}
