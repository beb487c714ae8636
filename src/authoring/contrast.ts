// Which of a theme's colours are seen together, and how well they stand out from each other.
import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import type { Theme } from '#schemas/generated/config.ts';

extend([a11y]);

export type ColorName = keyof Theme['colors'];

export interface Contrast {
  front: ColorName;
  back: ColorName;
  ratio: number;
  needed: number;
}

/** WCAG 2.2 AA: 1.4.3 for text, and 1.4.11 for the edges of controls. */
const least = { text: 4.5, edge: 3 };

const pair = (front: ColorName, back: ColorName, needed = least.text) => ({ front, back, needed });

const inks: ColorName[] = ['text', 'mutedText', 'primary', 'error', 'warning', 'success', 'info'];

const pairs = [
  pair('onPrimary', 'primary'),
  pair('onDark', 'dark'),
  pair('accent', 'dark'),
  ...(['background', 'surface'] as const).flatMap((back) => [
    ...inks.map((ink) => pair(ink, back)),
    pair('inputBorder', back, least.edge),
    pair('focus', back, least.edge),
  ]),
];

export function contrastsOf(colors: Theme['colors']): Contrast[] {
  return pairs.map((each) => ({
    ...each,
    ratio: colord(colors[each.front]).contrast(colors[each.back]),
  }));
}
