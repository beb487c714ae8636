import { eachBrand } from '#config/checks/check.ts';
import { errorAt } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { contrastsOf, type ColorName as Name } from '../contrast.ts';
import { layerOf } from '../layers.ts';

export const contrast = eachBrand((brand) => {
  const colors = brand.settings.theme?.colors;
  if (!colors) return [];
  const failures = contrastsOf(colors).filter(({ ratio, needed }) => ratio < needed);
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
