import { locate } from '#renderer/engine/index.ts';
import type { BrandDraft } from '../../draft.ts';
import { errorAt } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { positionOf } from '../../source/positions.ts';
import { eachQuestion, eachScheme, refer, type Names } from '../check.ts';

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

/** A name that is no input's at all is reported with the other references. */
export const coverEditInputs = eachScheme(({ questionnaire }, { underwriting }) =>
  (underwriting.covers ?? []).flatMap((cover) => {
    if (!cover.editInputs || isDamaged(cover)) return [];
    if (!cover.optional) {
      const message = '"editInputs" is only for an optional cover.';
      return [errorAt(positionOf(cover, 'editInputs'), 'unused-setting', message)];
    }
    const found = cover.editInputs.flatMap((node) => {
      const place = locate(questionnaire, undefined, node)?.place;
      return place ? [{ node, formId: place.question.formId }] : [];
    });
    const section = questionnaire.forms.get(found[0]?.formId ?? '');
    return found
      .filter(({ node }) => !section?.children.has(node.input))
      .map(({ node }) => {
        const message = `"${node.input}" is not a top-level input of "${section?.id}". A cover's inputs are asked together, so they must all be in one section.`;
        return errorAt(positionOf(node, 'input'), 'unknown-input', message);
      });
  }),
);
