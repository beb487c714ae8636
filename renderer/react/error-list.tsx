import type { MouseEvent, ReactNode, Ref } from 'react';
import { useId } from 'react';
import type { Place } from '../engine/places.ts';
import { wordingOf } from '../engine/words/messages.ts';
import { useDraft, useDraftValue } from './draft/context.ts';
import { errorsOf, useWording } from './field.ts';
import { focusQuestion, frameId } from './focus.ts';
import { useRenderer } from './renderer-provider.tsx';

function ErrorLink({ place }: { place: Place }): ReactNode {
  const { voice } = useRenderer();
  const draft = useDraft();
  const state = useDraftValue(draft.state(place));
  const { shortLabel } = useWording(place);
  const [error] = state ? errorsOf(place.question, state, voice) : [];

  // Two claims ask the same questions, so each is named with the entries that it is in.
  const names = place.entry === undefined ? [shortLabel] : [];
  for (let at = place; at.parent && at.path !== draft.root.path; at = at.parent) {
    if (at.entry === undefined) continue;
    const entry = wordingOf(at.question, voice).entry ?? voice.translate('form.loop.entry');
    const number = draft.current.entryKeys(at.parent).indexOf(at.entry) + 1;
    names.unshift(voice.translate('form.loop.name', { entry, number }));
  }

  const follow = (event: MouseEvent): void => {
    event.preventDefault();
    focusQuestion(place);
  };

  return (
    <li>
      <a href={`#${frameId(place)}`} onClick={follow}>
        <span>{names.filter(Boolean).join(' – ')}</span> <span>{error?.message}</span>
      </a>
    </li>
  );
}

interface ErrorListProps {
  /** The server's messages that belong to no question on the page. */
  unplaced: readonly string[];
  ref: Ref<HTMLDivElement>;
}

/** Takes focus when a form cannot be submitted, and links to each question at fault. */
export function ErrorList({ unplaced, ref }: ErrorListProps): ReactNode {
  const { translate } = useRenderer().voice;
  const places = useDraftValue(useDraft().highlighted);
  const titleId = useId();
  if (places.length + unplaced.length === 0) return null;
  return (
    <div className="cf-error-list" ref={ref} tabIndex={-1} role="group" aria-labelledby={titleId}>
      <h2 id={titleId}>{translate('form.errorList')}</h2>
      <ul>
        {places.map((place) => (
          <ErrorLink key={place.path} place={place} />
        ))}
        {[...new Set(unplaced)].map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </div>
  );
}
