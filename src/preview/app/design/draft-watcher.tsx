import { atom } from 'jotai';
import { useEffect, useEffectEvent } from 'react';
import { isRecord, sameValue } from '#foundation/data.ts';
import {
  childPlaces,
  entriesOf,
  isLoop,
  visiblePlaces,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { frameId, useDraft } from '#renderer/react/index.ts';

/** All that is typed, valid or not, asked or not, and whatever is there for another role or version. */
function typedUnder(evaluation: Evaluation, place: Place): unknown {
  if (isLoop(place))
    return entriesOf(evaluation, place).map((entry) => typedUnder(evaluation, entry));
  const typed = evaluation.typed(place);
  if (place.question.kind === 'field' || place.question.kind === 'display') return typed;
  const own = childPlaces(place).map((child) => [
    child.question.input.name,
    typedUnder(evaluation, child),
  ]);
  return { ...(isRecord(typed) && typed), ...Object.fromEntries(own) };
}

/** The server knows an entry by its position, and the form by a key. */
function pathByPosition(evaluation: Evaluation, { parent, entry, question }: Place): string {
  if (!parent) return question.id;
  const key =
    entry === undefined ? question.input.name : evaluation.entryKeys(parent).indexOf(entry);
  return `${pathByPosition(evaluation, parent)}.${key}`;
}

interface DraftWatcherProps {
  onType: (typed: unknown) => void;
  onFocus: (path: string) => void;
}

/** Goes among a form's actions, and from there reports each keystroke and each question entered. */
export function DraftWatcher({ onType, onFocus }: DraftWatcherProps): null {
  const draft = useDraft();
  const report = useEffectEvent(onType);
  const point = useEffectEvent(onFocus);

  useEffect(() => {
    const typed = atom((get) => typedUnder(draft.through(get), draft.root));
    let last = draft.store.get(typed);
    return draft.store.sub(typed, () => {
      const now = draft.store.get(typed);
      if (!sameValue(last, now)) report(now);
      last = now;
    });
  }, [draft]);

  useEffect(() => {
    const enter = ({ target }: Event): void => {
      const frame = target instanceof Element ? target.closest('[data-question]') : null;
      const place =
        frame &&
        visiblePlaces(draft.current, draft.root).find((each) => frameId(each) === frame.id);
      if (place) point(pathByPosition(draft.current, place));
    };
    const listening = new AbortController();
    for (const type of ['focusin', 'click']) document.addEventListener(type, enter, listening);
    return () => listening.abort();
  }, [draft]);

  return null;
}
