import { eachBrand } from '#config/checks/check.ts';
import { errorAt } from '#config/findings.ts';
import { isDamaged } from '#config/language/conform.ts';
import { isInDoubt } from '#config/report.ts';
import { quoted } from '#config/suggest.ts';
import { filledKeys, fillQuotes, limitsOf } from '#renderer/engine/index.ts';
import { interfaceValues, isWidgetMessage, placeholdersIn, stemOf } from '../wording/interface.ts';
import { slotsOf, type Slot } from '../wording/slots.ts';
import { keyOf, textsOf, type Text } from '../wording/texts.ts';

// Only the names of the limits are wanted, and a brand's own formats may be at fault.
const formats = { locale: 'en-GB', currency: 'GBP', timeZone: 'UTC' };

const isFilled = ({ path: [kind, , list, , key] }: Text): boolean =>
  kind === 'forms' && list === 'questions' && filledKeys.some((each) => each === key);
const givenToErrors = ['limit', 'entry'];
const anyLimit = ['min', 'max', 'minChars', 'years', 'months', 'days'];

/** Undefined when it cannot be told: nothing uses the text, or its subject has a fault of its own. */
function valuesFor(text: Text, slots: ReadonlyMap<string, Slot>): string[] | undefined {
  const { path } = text;
  const [kind, , list, , key = '', code] = path;
  if (kind === 'product') {
    const slot = slots.get(keyOf({ path: path.slice(0, 3) }));
    return slot && (['title', 'name'].includes(path[3] ?? '') ? [] : (slot.values ?? []));
  }
  if (kind !== 'forms') return undefined;
  if (list !== 'questions') return [];
  const input = slots.get(keyOf({ path: path.slice(0, 4) }))?.question?.input;
  if (!input || [input, input.validation, input.meta].some(isDamaged)) return undefined;
  if (key === 'errors') return [...Object.keys(limitsOf(input, formats, code)), ...givenToErrors];
  return isFilled(text) ? Object.keys(limitsOf(input, formats)) : [];
}

export const unknownPlaceholders = eachBrand((brand) => {
  const slots = new Map(slotsOf(brand).map((slot) => [keyOf(slot), slot]));
  const inInterface = interfaceValues(brand);
  const allowedIn = (text: Text): string[] | undefined => {
    if (text.path[0] !== 'interface') return valuesFor(text, slots);
    const own = inInterface.get(stemOf(text)) ?? [];
    return [...own, ...(isWidgetMessage(text) ? [...anyLimit, ...givenToErrors] : []), 'brand'];
  };
  return [...brand.wording.keys()]
    .flatMap((language) => [...textsOf(brand, language).values()])
    .flatMap((text) =>
      text.sentences.flatMap(({ words, at }) => {
        const allowed = words.includes('{{') && allowedIn(text);
        if (!allowed || text.path.slice(2).some((name) => isInDoubt(brand, name))) return [];
        const unquoted = isFilled(text) ? fillQuotes(words, () => '', String) : words;
        const unknown = placeholdersIn(unquoted).find((name) => !allowed.includes(name));
        if (unknown === undefined) return [];
        const names = quoted([...new Set(allowed)], 'conjunction');
        const given = names ? `It is given ${names}.` : 'It is given no values.';
        const advice = isFilled(text)
          ? `${given} To quote an answer, write {{${unknown}|words for until it is given}}.`
          : given;
        return [
          errorAt(
            at,
            'unknown-placeholder',
            `Nothing fills {{${unknown}}} in this text. ${advice}`,
          ),
        ];
      }),
    );
});
