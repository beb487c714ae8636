import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { visiblePlaces } from '../engine/collect.ts';
import type { Draft } from './draft/draft.ts';
import { openEntriesAround } from './draft/reveal.ts';
import { focusQuestion } from './focus.ts';

/** Goes to the question at this path, opening any entry that it is in. */
export function useStartAt(draft: Draft, path: string | undefined): void {
  const goThere = useEffectEvent(() => {
    const place = visiblePlaces(draft.current, draft.root).find((each) => each.path === path);
    if (!place) return;
    flushSync(() => openEntriesAround(draft, place));
    focusQuestion(place);
  });
  useEffect(() => {
    if (!path) return undefined;
    // After the page around the form has gone to its own top.
    const frame = requestAnimationFrame(() => goThere());
    return () => cancelAnimationFrame(frame);
  }, [path]);
}
