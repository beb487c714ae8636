import { eachBrand } from '#config/checks/check.ts';
import { errorAt } from '#config/findings.ts';
import { isInDoubt } from '#config/report.ts';
import { valueAt } from '#foundation/data.ts';
import { slotsOf } from '../wording/slots.ts';

/** Words that the server can run without, by showing a customer the code in their place. */
export const unwordedCodes = eachBrand((brand) => {
  const [first] = brand.wording;
  if (!first) return [];
  const [language, { forms, product }] = first;
  const words = {
    forms: Object.fromEntries(forms),
    product,
    interface: brand.interfaceWording[language],
  };
  return slotsOf(brand).flatMap(({ path, neededAt }) => {
    const [kind = '', formId] = path;
    const [list, code = ''] = path.slice(-2);
    // A question or a file with no words at all is reported as that.
    const owner = path.slice(0, kind === 'forms' ? 4 : 1);
    if (!neededAt || valueAt(words, path) || !valueAt(words, owner)) return [];
    if (isInDoubt(brand, code)) return [];
    const where =
      kind === 'forms'
        ? `"${list}" of "${owner.at(-1)}" in the wording of "${formId}" (${language})`
        : `"${path.slice(1, -1).join('.')}" in wording/${language}/${kind}.json`;
    return [errorAt(neededAt, 'missing-wording', `"${code}" has no words under ${where}.`)];
  });
});
