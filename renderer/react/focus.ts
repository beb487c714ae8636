import type { Place } from '../engine/places.ts';

/** The id of a question's control. Its other elements add a suffix. */
export function controlId({ path }: Pick<Place, 'path'>): string {
  return path.replaceAll('.', '_');
}

export function frameId(place: Pick<Place, 'path'>): string {
  return `${controlId(place)}-question`;
}

// In order of preference.
const controls = [
  '[aria-invalid="true"]:not([readonly])',
  '.cf-tiles[data-invalid]:not(:has(:checked)) input',
  '.cf-control :is(input:not([type="radio"], [readonly]), select, textarea, input:checked)',
  '.cf-control input',
  '.cf-control button',
  'button',
];

export function focusWithin(frame: Element | null): void {
  const control = controls
    .map((selector) => frame?.querySelector<HTMLElement>(selector))
    .find(Boolean);
  control?.focus();
}

/** Brings a question into view from its label down, and focuses what needs attention in it. */
export function focusQuestion(place: Place): void {
  const frame = document.getElementById(frameId(place));
  frame?.scrollIntoView({ block: 'start' });
  const confirm = document.getElementById(`${controlId(place)}-confirm`);
  if (confirm) confirm.focus();
  else focusWithin(frame);
}

/** Focuses the first question of an entry that has just opened. */
export function focusEntry(entry: Place): void {
  const frame = document.getElementById(frameId(entry));
  frame?.scrollIntoView({ block: 'nearest' });
  focusWithin(
    frame?.querySelector('.cf-question:has(.cf-control :is(input, select, textarea, button))') ??
      null,
  );
}
