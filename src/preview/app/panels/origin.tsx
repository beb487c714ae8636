import type { ReactNode } from 'react';
import { sameValue } from '#foundation/data.ts';
import { useStudio } from '../studio.ts';
import { inheritedIn, valueIn, type At } from './setting.ts';

/** Says where a value comes from, and puts one that was changed here back to the base's. */
export function Origin(props: { at: At; title: string; isWhole?: boolean }): ReactNode {
  const { at, title, isWhole } = props;
  const { layer, edit } = useStudio();
  const document = layer.documents[at.file];
  const base = layer.bases.at(-1)?.id;
  if (!document || !(base || document.edition)) return null;
  const { edition } = document;
  const [value, inherited] = [valueIn(layer, at), inheritedIn(layer, at)];
  const key = at.path.join('/');
  if (sameValue(value, inherited)) {
    const lender = document.lenders[key];
    const from = `from ${document.origins[key] ?? base ?? layer.id}${lender ? `, as in ${lender}` : ''}`;
    return value !== undefined && <span className="pv-origin">{from}</span>;
  }
  const holder = isWhole ? inherited : inheritedIn(layer, { ...at, path: at.path.slice(0, 2) });
  if (holder === undefined || sameValue(holder, {})) {
    return (
      isWhole && (
        <span className="pv-origin" data-own>
          added by {edition ? 'this edition' : layer.id}
        </span>
      )
    );
  }
  return (
    <span className="pv-origin" data-own>
      changed {edition ? 'in this edition' : 'here'} ·{' '}
      <button
        type="button"
        className="pv-link"
        aria-label={`Put back “${title}” as ${edition ? 'it was before' : `${base} has it`}`}
        onClick={({ currentTarget }) => {
          // The button is about to go.
          currentTarget.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
          void edit(`Put back “${title}”`, [{ op: 'reset', ...at }]);
        }}
      >
        Put back
      </button>
    </span>
  );
}
