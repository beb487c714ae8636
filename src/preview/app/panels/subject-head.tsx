// The top of the panel for one entry of a list: what it is, where it is from, and what can be done to it.
import type { ReactNode } from 'react';
import { Badge, Button } from '../shell/controls.tsx';
import { GlyphButton } from '../shell/glyph.tsx';
import { useStudio } from '../studio.ts';
import { Origin } from './origin.tsx';
import { above, inheritedIn, keysIn, valueIn, within, type At } from './setting.ts';
import { inWords } from './titles.ts';

interface SubjectHeadProps {
  title: string;
  kind: string;
  name?: string;
  at: At;
  children?: ReactNode;
}

export function SubjectHead({ title, kind, name, at, children }: SubjectHeadProps): ReactNode {
  return (
    <div className="pv-subject-head">
      <p className="pv-caption">
        <Badge state="kind">{kind}</Badge>
        <code className="pv-quiet">{name}</code>
        <Origin at={at} title={title} isWhole />
      </p>
      <h2>{title}</h2>
      {children && <div className="pv-buttons">{children}</div>}
    </div>
  );
}

export function EntryTools(props: { at: At; title: string; onRemoved: () => void }): ReactNode {
  const { at, title, onRemoved } = props;
  const { layer, edit } = useStudio();
  const list = valueIn(layer, above(at));
  const names = keysIn(list);
  const position = names.indexOf(String(at.path.at(-1)));
  const moveBefore = (before?: string): void =>
    void edit(`Move “${title}”`, [{ op: 'move', ...at, before }]);
  const remove = async (): Promise<void> => {
    const op = Array.isArray(list) ? 'remove' : 'set';
    if (await edit(`Remove “${title}”`, [{ op, ...at }])) onRemoved();
  };
  return (
    <>
      <Button onClick={() => void remove()}>Remove</Button>
      {Array.isArray(list) && (
        <>
          <GlyphButton
            name="up"
            label="Move up"
            disabled={position < 1}
            onClick={() => moveBefore(names[position - 1])}
          />
          <GlyphButton
            name="down"
            label="Move down"
            disabled={position === names.length - 1}
            onClick={() => moveBefore(names[position + 2])}
          />
        </>
      )}
    </>
  );
}

/** The base's entries that the open layer takes out of a list. */
export function Removed({ at }: { at: At }): ReactNode {
  const { layer, edit } = useStudio();
  const kept = keysIn(valueIn(layer, at));
  return keysIn(inheritedIn(layer, at))
    .filter((name) => !kept.includes(name))
    .map((name) => (
      <p className="pv-removed" key={name}>
        <del>{inWords(name)}</del>
        <button
          type="button"
          className="pv-add"
          aria-label={`Bring back “${inWords(name)}”`}
          onClick={() =>
            void edit(`Bring back “${inWords(name)}”`, [{ op: 'reset', ...within(at, name) }])
          }
        >
          Bring back
        </button>
      </p>
    ));
}
