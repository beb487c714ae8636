import { use } from 'react';
import type { Input } from '#schemas/generated/config.ts';
import { flatten, type Question } from '../engine/questionnaire.ts';
import {
  components,
  type LaterComponents,
  type Widget,
  type WidgetComponent,
} from '../widgets/components.ts';
import { useRenderer } from './renderer-provider.tsx';

let fetching: Promise<LaterComponents> | undefined;
let fetched: LaterComponents | undefined;

function fetchComponents(): Promise<LaterComponents> {
  fetching ??= import('../widgets/later-components.ts').then(
    ({ laterComponents }) => (fetched = laterComponents),
  );
  return fetching;
}

/** Someone who starts on one form will soon want the next. A failure is met by the page that needs them. */
export function fetchComponentsAhead(): void {
  fetchComponents().catch(() => undefined);
}

const isPlain = (type: string): type is keyof typeof components => type in components;

/**
 * Finds the component of each question under this one. It suspends until all are there, so that a
 * form is drawn whole, and a question that an answer brings up never waits.
 */
export function useComponents(
  top: Question,
): (input: Input & { widget?: Widget }) => WidgetComponent | undefined {
  const known = useRenderer().components ?? fetched;
  const needsLater = (): boolean =>
    flatten(top).some(
      ({ input: { type } }) => type !== 'group' && type !== 'loop' && !isPlain(type),
    );
  const later = known ?? (needsLater() ? use(fetchComponents()) : undefined);
  return ({ type, widget }) => {
    if (widget) return { Control: widget.Control, caption: () => widget.caption ?? 'label' };
    if (type === 'group' || type === 'loop') return undefined;
    return isPlain(type) ? components[type] : later?.[type];
  };
}
