import { useId, type ReactNode } from 'react';
import { isLocalDate } from '#foundation/calendar.ts';
import type { FolderState, Layer, Selection } from '../../protocol.ts';
import { languageName } from '../panels/titles.ts';
import type { Session } from '../use-session.ts';

export function Pickers(props: {
  folder: FolderState;
  session: Session;
  layer?: Layer;
}): ReactNode {
  const { folder, session, layer } = props;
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
      <div className="pv-picker pv-layer" data-base={session.layer !== brand.id || undefined}>
        <label htmlFor={`${id}layer`}>Edits go to</label>
        <select
          id={`${id}layer`}
          value={session.layer}
          onChange={({ target }) => session.openLayer(target.value)}
        >
          {layer?.choices
            .filter(({ brands }) => brands.includes(brand.id))
            .map((each) => (
              <option key={each.id} value={each.id}>
                {each.id === brand.id ? each.id : `${each.id} (shared)`}
              </option>
            ))}
        </select>
      </div>
      {picker(
        'role',
        'Role',
        scheme.roles.map((role) => [role]),
      )}
      {picker(
        'language',
        'Language',
        brand.languages.map((code) => [code, languageName(code)]),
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
