import { sep } from 'node:path';
import type { BrandDraft } from '#config/draft.ts';

/** Which of a brand's folders a file is in. Its own is the highest, and any other file is below all. */
export function layerOf({ layers }: BrandDraft, file = ''): number {
  return layers.findIndex(({ path }) => file.startsWith(path + sep));
}
