import type { BrandDraft } from '../draft.ts';
import { errorAt } from '../findings.ts';
import { isDamaged } from '../language/conform.ts';
import { positionOf } from '../source/positions.ts';
import { eachQuestion, refer, type Names } from './check.ts';

/** A cover that lost a faulty key may have lost `optional`. */
export function optionalCovers({ underwriting: { covers } }: BrandDraft): Names | undefined {
  const known = covers?.filter((cover) => cover.optional ?? isDamaged(cover)).map(({ id }) => id);
  return known && { rule: 'unknown-cover', what: 'an optional cover', known };
}

export const covers = eachQuestion(({ input, formId, dottedName }, brand) => {
  const { meta } = input;
  const form = brand.forms.get(formId);
  const isTopLevel = !dottedName.includes('.');
  const asksForCover = isTopLevel && (meta?.change ?? form?.change) === 'REQUEST_COVER_OPTION';
  if ([form, input, meta].some(isDamaged)) return [];
  if (meta?.coverCode === undefined) {
    const message = 'An input that requests a cover needs "coverCode" in its "meta".';
    return asksForCover ? [errorAt(positionOf(input, 'name'), 'missing-setting', message)] : [];
  }
  if (!asksForCover) {
    const message =
      '"coverCode" is only for a top-level input whose "change" is "REQUEST_COVER_OPTION".';
    return [errorAt(positionOf(meta, 'coverCode'), 'unused-setting', message)];
  }
  const names = optionalCovers(brand);
  return names ? refer(brand, meta, 'coverCode', names) : [];
});
