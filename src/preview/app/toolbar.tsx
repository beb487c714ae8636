import { useId, type ReactNode } from 'react';
import { isLocalDate } from '#foundation/calendar.ts';
import type { FolderState, Selection } from '../protocol.ts';
import { tally } from './inspector/findings.tsx';
import type { Session } from './use-session.ts';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

function Pickers({ folder, session }: { folder: FolderState; session: Session }): ReactNode {
  const { brand, scheme, selection } = session;
  const id = useId();
  const picker = (key: keyof Selection, label: string, options: string[][]): ReactNode => (
    <div className="pv-picker">
      <label htmlFor={id + key}>{label}</label>
      <select
        id={id + key}
        value={selection[key]}
        onChange={({ target }) => session.pick({ [key]: target.value })}
      >
        {options.map(([value, text = value]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <div className="pv-pickers">
      {picker(
        'brand',
        'Brand',
        folder.brands.map((each) => [each.id, each.name]),
      )}
      {picker(
        'scheme',
        'Product',
        brand.schemes.map(({ code }) => [code]),
      )}
      {picker(
        'role',
        'Role',
        scheme.roles.map((role) => [role]),
      )}
      {picker(
        'language',
        'Language',
        brand.languages.map((code) => [code, languageNames.of(code) ?? code]),
      )}
      <div className="pv-picker">
        <label htmlFor={`${id}today`}>Today</label>
        <input
          id={`${id}today`}
          key={session.generation}
          type="date"
          defaultValue={selection.today}
          onChange={({ target: { value } }) =>
            isLocalDate(value) && value >= '1900' && session.pick({ today: value })
          }
        />
      </div>
      {picker('example', 'Example', [
        ...scheme.examples.map(({ name }) => [name]),
        ['', 'No answers'],
      ])}
    </div>
  );
}

function healthOf({ findings, checking }: FolderState): { tone: string; text: string } {
  if (findings.some(({ severity }) => severity === 'error'))
    return { tone: 'bad', text: tally(findings) };
  if (checking) return { tone: 'busy', text: 'Checking…' };
  return findings.length > 0
    ? { tone: 'wary', text: tally(findings) }
    : { tone: 'good', text: 'No findings' };
}

export function Toolbar(props: {
  folder?: FolderState;
  session?: Session;
  connected: boolean;
}): ReactNode {
  const { folder, session, connected } = props;
  const health = connected
    ? folder && healthOf(folder)
    : { tone: 'bad', text: 'The preview has stopped' };
  return (
    <header className="pv-toolbar">
      <h1>
        Coverform <span>preview</span>
      </h1>
      {folder && session && <Pickers folder={folder} session={session} />}
      <div className="pv-health" role="status">
        {health && (
          <button type="button" data-tone={health.tone} onClick={() => session?.open('findings')}>
            {health.text}
          </button>
        )}
      </div>
    </header>
  );
}
