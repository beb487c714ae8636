import { useId, useState, type ReactNode } from 'react';
import { lostPlaceholders } from '#foundation/placeholders.ts';
import type { WordingRow } from '../../protocol.ts';
import { languageName } from '../panels/titles.ts';
import { Badge } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';

const textIn = ({ texts }: WordingRow, language = ''): string =>
  texts[language]?.sentences.join('\n') ?? '';

function TextBox({
  row,
  name,
  language,
}: {
  row: WordingRow;
  name: string;
  language: string;
}): ReactNode {
  const { layer, edit } = useStudio();
  const id = useId();
  const saved = textIn(row, language);
  // What was typed shows until it is on disk, so a refusal loses nothing.
  const [draft, setDraft] = useState<{ text: string; sentOver?: string }>();
  if (draft && (draft.text === saved || (draft.sentOver ?? saved) !== saved)) setDraft(undefined);
  const text = draft?.text ?? saved;
  const [from, isPage] = [row.texts[language]?.layer, row.key[0] === 'content'];

  const save = async (words: string): Promise<void> => {
    const sentences = row.isList ? words.split('\n').filter((each) => each.trim()) : words;
    const operation = {
      op: 'word',
      language,
      key: row.key,
      text: words.trim() ? sentences : undefined,
    } as const;
    const edited = await edit(`Reword ${name}`, [operation]);
    if (!edited) return;
    const isWritten = edited.changed.length > 0;
    setDraft((now) =>
      now?.text !== words ? now : isWritten ? { text: words, sentOver: saved } : undefined,
    );
  };
  const isMissing = row.missing.includes(language) && !text;
  // Some languages spell a small number out.
  const lost = lostPlaceholders(
    draft ? saved || textIn(row, layer.languages[0]) : textIn(row, layer.languages[0]),
    text,
  ).filter((each) => text && !isPage && each !== '{{count}}');
  const title = languageName(language);
  return (
    <div
      className="pv-text"
      data-own={from === layer.id || undefined}
      data-page={isPage || undefined}
    >
      <textarea
        className="pv-input"
        lang={language}
        aria-label={`${name} in ${title}`}
        aria-describedby={id}
        aria-invalid={isMissing || lost.length > 0}
        value={text}
        onChange={({ target }) => setDraft({ text: target.value })}
        onBlur={() => draft && draft.sentOver === undefined && void save(draft.text)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setDraft(undefined);
          if (event.key !== 'Enter' || isPage || row.isList) return;
          event.preventDefault();
          if (draft) void save(draft.text);
        }}
      />
      <p id={id}>
        <span>
          {title}
          {from && ` · ${from === layer.id ? 'set here' : `from ${from}`}`}
        </span>
        {isMissing && <Badge state="error">Missing</Badge>}
        {lost.length > 0 && <Badge state="warning">Lacks {lost.join(', ')}</Badge>}
        {from === layer.id && layer.bases.length > 0 && (
          <button
            type="button"
            className="pv-link"
            aria-label={`Reset ${name} in ${title}`}
            onClick={() => void save('')}
          >
            Reset
          </button>
        )}
      </p>
    </div>
  );
}

/** `inFull` names its form too, for when rows of several are together. */
export function TextRow({ row, inFull }: { row: WordingRow; inFull: boolean }): ReactNode {
  const { languages } = useStudio().layer;
  const [kind] = row.key;
  const above = inFull
    ? Number(kind === 'forms')
    : kind === 'forms' || kind === 'interface'
      ? 2
      : 1;
  const steps = row.key.slice(above).filter((step) => step !== 'questions');
  return (
    <li>
      <p className="pv-text-key">
        <b>{steps[0]}</b> {steps.slice(1).join(' › ')}
      </p>
      <div>
        {languages.map((language) => (
          <TextBox key={language} row={row} name={steps.join(' ')} language={language} />
        ))}
      </div>
    </li>
  );
}
