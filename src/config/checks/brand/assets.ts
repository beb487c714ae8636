import { eachBrand, refer, type Names } from '../check.ts';

const themeImages = ['logo', 'icon', 'heroImage'] as const;

export const assets = eachBrand((brand) => {
  const known = [...brand.assets.keys()];
  const files: Names = { rule: 'unknown-asset', what: 'a file in assets/', known };
  return themeImages.flatMap((key) => refer(brand, brand.settings.theme, key, files));
});
