// A request must lead to one brand, and an address within it to one scheme.
import type { BrandDraft } from '../../draft.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { repeats, type Check } from '../check.ts';

function hostOf({ settings: { origin = '' } }: BrandDraft): string | undefined {
  return URL.canParse(origin) ? new URL(origin).host : undefined;
}

function urlNames({ schemes }: BrandDraft): Finding[] {
  return repeats(schemes, ({ settings }) => settings.productUrlName).map(([scheme, first]) => {
    const message = `The schemes "${first.code}" and "${scheme.code}" have the same "productUrlName".`;
    return errorAt(positionOf(scheme.settings, 'productUrlName'), 'duplicate-url-name', message);
  });
}

export const addresses: Check = (brands) => [
  ...repeats(brands, ({ settings }) => (settings.default ? 'default' : undefined)).map(
    ([{ settings }, first]) =>
      errorAt(
        positionOf(settings, 'default'),
        'duplicate-default',
        `"${first.id}" is already the default brand.`,
      ),
  ),
  ...brands
    .filter((brand) => brand.settings.origin !== undefined && !hostOf(brand))
    .map(({ settings }) =>
      errorAt(
        positionOf(settings, 'origin'),
        'invalid-value',
        `"${settings.origin}" is not a web address.`,
      ),
    ),
  ...repeats(brands, hostOf).map(([brand, first]) => {
    const message = `"${first.id}" and "${brand.id}" are both at ${hostOf(brand)}. Give each its own "origin".`;
    return errorAt(positionOf(brand.settings, 'origin'), 'duplicate-origin', message);
  }),
  ...brands.flatMap(urlNames),
];
