import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { eachBrand } from '#config/checks/check.ts';
import { errorAt } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import type { Theme } from '#schemas/generated/config.ts';
import { layerOf } from '../layers.ts';

extend([a11y]);

type Name = keyof Theme['colors'];

/** WCAG 2.2 AA: 1.4.3 for text, and 1.4.11 for the edges of controls. */
const least = { text: 4.5, edge: 3 };

const pair = (front: Name, back: Name, needed = least.text) => ({ front, back, needed });

const inks: Name[] = ['text', 'mutedText', 'primary', 'error', 'warning', 'success', 'info'];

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

export const contrast = eachBrand((brand) => {
  const colors = brand.settings.theme?.colors;
  if (!colors) return [];
  const failures = pairs
    .map((each) => ({ ...each, ratio: colord(colors[each.front]).contrast(colors[each.back]) }))
    .filter(({ ratio, needed }) => ratio < needed);
  const faults = (name: Name): number =>
    failures.filter(({ front, back }) => front === name || back === name).length;
  const layer = (name: Name): number => layerOf(brand, positionOf(colors, name).file);
  return failures.map(({ front, back, ratio, needed }) => {
    // The one that clashes with more of the others, or else the one set later, is the one to change.
    const isBack = (faults(back) - faults(front) || layer(back) - layer(front)) > 0;
    const message = `"${front}" (${colors[front]}) on "${back}" (${colors[back]}) has a contrast of ${ratio} to 1. WCAG AA needs ${needed}.`;
    return errorAt(positionOf(colors, isBack ? back : front), 'low-contrast', message);
  });
});
