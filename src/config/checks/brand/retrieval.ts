import { columnKey } from '#foundation/column-key.ts';
import type { BackBook } from '#schemas/generated/config.ts';
import { columnsOf, referenceColumn } from '../../back-book-columns.ts';
import type { BrandDraft } from '../../draft.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachBrand, refer, repeats } from '../check.ts';
import { formFaults, type Fields } from '../form-fields.ts';

const retrievalFields: Fields = {
  externalReference: 'text',
  dateOfBirth: 'date',
  postalCode: 'postcode',
};
const savingFields: Fields = { email: 'email' };

function columnFaults(brand: BrandDraft, book: BackBook): Finding[] {
  const scheme = brand.schemes.find(({ code }) => code === book.scheme);
  if (!scheme) {
    const known = brand.schemes.map(({ code }) => code);
    const what = 'a scheme of this brand';
    return known.length > 0
      ? refer(brand, book, 'scheme', { rule: 'unknown-scheme', what, known })
      : [];
  }
  const { columns = {} } = book;
  const known = [referenceColumn, ...columnsOf(scheme.questionnaire).keys()];
  const unknown = Object.keys(columns).filter(
    (name) => !known.includes(name) && !isInDoubt(brand, name),
  );
  const headings = Object.entries(columns).flatMap(([name, list]) =>
    list.map((heading) => ({ name, heading })),
  );
  return [
    ...unknown.map((name) =>
      errorAt(
        positionOf(columns, name),
        'unknown-input',
        notA(name, 'an input that a column can fill', known),
      ),
    ),
    ...repeats(headings, ({ heading }) => columnKey(heading))
      .filter(([repeat, first]) => repeat.name !== first.name)
      .map(([{ name, heading }, first]) => {
        const message = `"${heading}" is already a heading for "${first.name}".`;
        return errorAt(positionOf(columns, name), 'duplicate-name', message);
      }),
  ];
}

export const retrieval = eachBrand((brand) => {
  const { retrieve } = brand.settings;
  if (!retrieve) return [];
  const { backBooks = [] } = retrieve;
  return [
    ...formFaults(brand, retrieve, 'form', retrievalFields),
    ...formFaults(brand, retrieve, 'saveForm', savingFields),
    ...backBooks.flatMap((book) => [
      ...formFaults(brand, book, 'form', retrievalFields),
      ...columnFaults(brand, book),
    ]),
    ...repeats(backBooks, ({ route }) => route).map(([book, first]) => {
      const message = `The back-books "${first.id}" and "${book.id}" have the same "route".`;
      return errorAt(positionOf(book, 'route'), 'duplicate-url-name', message);
    }),
  ];
});
