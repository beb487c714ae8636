import { useEffect, useId, useRef, type ReactNode } from 'react';
import { isLoop } from '../engine/places.ts';
import { SummaryList } from './answer-summary.tsx';
import type { Conflict } from './draft/conflicts.ts';
import { useWording } from './field.ts';
import { Button } from './parts/button.tsx';
import { useRenderer } from './renderer-provider.tsx';

interface ConflictPanelProps {
  conflict: Conflict;
  /** Each new value brings the panel into view again. */
  attempt: unknown;
  onChoose: (keep: 'mine' | 'theirs' | 'both') => void;
}

/** Shows an answer as it was typed here and as it was saved elsewhere, and asks which is right. */
export function ConflictPanel({ conflict, attempt, onChoose }: ConflictPanelProps): ReactNode {
  const { voice } = useRenderer();
  const { translate } = voice;
  const titleId = useId();
  const { shortLabel } = useWording(conflict.place);
  const panel = useRef<HTMLDivElement>(null);
  const { place } = conflict;
  useEffect(() => {
    // After the page around the form has gone to its own top.
    const frame = requestAnimationFrame(() => {
      panel.current?.focus({ preventScroll: true });
      panel.current?.scrollIntoView({ block: 'start' });
    });
    return () => cancelAnimationFrame(frame);
  }, [place, attempt]);

  const isList = isLoop(place);
  return (
    <div className="cf-conflict" ref={panel} tabIndex={-1} role="group" aria-labelledby={titleId}>
      <h2 id={titleId}>{translate('form.conflict.heading')}</h2>
      <p>{shortLabel}</p>
      <div className="cf-conflict-sides">
        {(['theirs', 'mine'] as const).map((side) => {
          const rows = conflict[side];
          return (
            <div key={side}>
              <h3>{translate(`form.conflict.${side}`)}</h3>
              {isList && rows.length > 0 ? (
                <SummaryList rows={rows} />
              ) : (
                <p>{rows[0]?.text ?? translate('form.notAnswered')}</p>
              )}
              <Button variant="secondary" layout="small" onClick={() => onChoose(side)}>
                {translate(`form.conflict.keep.${side}`)}
              </Button>
            </div>
          );
        })}
      </div>
      {isList && conflict.mine.length > 0 && conflict.theirs.length > 0 && (
        <Button layout="small" onClick={() => onChoose('both')}>
          {translate('form.conflict.keep.both')}
        </Button>
      )}
    </div>
  );
}
