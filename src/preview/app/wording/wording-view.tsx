import { useState, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import type { Layer, WordingRow } from '../../protocol.ts';
import { counted, usePage } from '../browsing/paging.tsx';
import { SideList, type Choice } from '../browsing/side-list.tsx';
import { messageOf } from '../server.ts';
import { Button } from '../shell/controls.tsx';
import { useReply, useStudio } from '../studio.ts';
import { TextRow } from './text-row.tsx';
import './wording.css';

const headings = ['Sections', 'The product', 'Other forms', 'The interface'];
const names: Record<string, string> = {
  product: 'Covers and rules',
  terms: 'Terms',
  content: 'Pages and templates',
};

const hasRooms = (kind?: string): boolean => kind === 'forms' || kind === 'interface';

const addressOf = ({ key }: WordingRow): string =>
  `/wording/${key.slice(0, hasRooms(key[0]) ? 2 : 1).join('/')}`;

function choicesIn(rows: readonly WordingRow[], layer: Layer, journey: string[]): Choice[] {
  const choices = new Map<string, Choice & { faults: { count: number }; place: number }>();
  for (const row of rows) {
    const [to, [kind = '', id = '']] = [addressOf(row), row.key];
    const group =
      kind === 'forms'
        ? layer.files[`sections/${id}.json`]
          ? 0
          : 2
        : kind === 'interface'
          ? 3
          : 1;
    const choice = choices.get(to) ?? {
      to,
      heading: headings[group] ?? '',
      name: names[kind] ?? id,
      faults: { count: 0, what: 'missing' },
      place: group * 1000 + (group === 0 && journey.includes(id) ? journey.indexOf(id) : 999),
    };
    choice.faults.count += row.missing.length;
    choices.set(to, choice);
  }
  return [...choices.values()].sort((a, b) => a.place - b.place);
}

function mentions({ key, texts }: WordingRow, search: string): boolean {
  const words = [key.join(' '), ...Object.values(texts).flatMap(({ sentences }) => sentences)];
  return words.some((each) => each.toLowerCase().includes(search));
}

export default function WordingView(): ReactNode {
  const { layer, product } = useStudio();
  const { data: rows, error } = useReply<WordingRow[]>('wording', { layer: layer.id });
  const [query] = useSearchParams();
  const [typed, setTyped] = useState(query.get('find') ?? '');
  // A text stays in view once it has been written, so that the focus is not lost.
  const [lacking, setLacking] = useState<ReadonlySet<string>>();
  const choices = choicesIn(rows ?? [], layer, product.journey);
  const address = `/wording/${useParams()['*']}`;
  const search = typed.trim().toLowerCase();
  const open =
    search || lacking ? undefined : (choices.find(({ to }) => to === address) ?? choices[0]);
  const [seen, setSeen] = useState(address);
  if (seen !== address) {
    setSeen(address);
    setTyped('');
    setLacking(undefined);
  }

  const missing = (rows ?? []).filter((row) => row.missing.length > 0);
  const found = (rows ?? []).filter((row) =>
    open
      ? addressOf(row) === open.to
      : mentions(row, search) && (lacking?.has(row.key.join('/')) ?? true),
  );
  const { shown, pager } = usePage(found, 60, `${open?.to} ${search}`);
  return (
    <SideList label="Wording" choices={choices} open={open?.to}>
      <div className="pv-row">
        <div>
          <h2>{open?.name ?? (lacking ? 'Missing texts' : 'Wording')}</h2>
          <p className="pv-quiet" role="status">
            {rows
              ? `${counted(found.length, 'text')}. Each is saved when you leave its box.`
              : 'Reading the wording…'}
          </p>
        </div>
        <div className="pv-buttons pv-wording-tools">
          {(missing.length > 0 || lacking) && (
            <Button
              aria-pressed={lacking !== undefined}
              onClick={() =>
                setLacking(lacking ? undefined : new Set(missing.map(({ key }) => key.join('/'))))
              }
            >
              Only missing ({missing.length})
            </Button>
          )}
          <input
            type="search"
            className="pv-input pv-search"
            aria-label="Search all wording"
            placeholder="Search all wording"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
      </div>
      {error && <p className="pv-alert">{messageOf(error)}</p>}
      {shown.length > 0 && (
        <ul className="pv-card pv-list pv-texts">
          {shown.map((row) => (
            <TextRow key={row.key.join('/')} row={row} inFull={!open} />
          ))}
        </ul>
      )}
      {pager}
      <p className="pv-quiet">
        For a translator, <code>coverform wording export words.csv --brand {layer.id}</code> makes a
        sheet of every text.
      </p>
    </SideList>
  );
}
