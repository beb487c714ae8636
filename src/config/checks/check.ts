import { onceFor } from '#foundation/memo.ts';
import { flatten, type Question } from '#renderer/engine/index.ts';
import type { BrandDraft, SchemeDraft } from '../draft.ts';
import { errorAt, type Finding } from '../findings.ts';
import { isInDoubt } from '../report.ts';
import type { Rule } from '../rules.ts';
import { positionOf } from '../source/positions.ts';
import { notA } from '../suggest.ts';

/** A check may find one fault many times over. Findings are told apart by rule and position. */
export type Check = (brands: readonly BrandDraft[]) => Finding[];

export function eachBrand(check: (brand: BrandDraft) => Finding[]): Check {
  // A brand that a save has not touched keeps its draft, and so its findings.
  const checkOnce = onceFor(check);
  return (brands) => brands.flatMap((brand) => checkOnce(brand));
}

export function eachScheme(check: (scheme: SchemeDraft, brand: BrandDraft) => Finding[]): Check {
  return eachBrand((brand) => brand.schemes.flatMap((scheme) => check(scheme, brand)));
}

/** Every input, at any depth, of every form that a scheme uses. */
export function eachQuestion(check: (question: Question, brand: BrandDraft) => Finding[]): Check {
  return eachScheme(({ questionnaire }, brand) =>
    [...questionnaire.forms.values()]
      .flatMap((form) => flatten(form).slice(1))
      .flatMap((question) => check(question, brand)),
  );
}

/** The names of one kind of thing, and how to say that a name is not among them. */
export interface Names {
  rule: Rule;
  what: string;
  known: readonly string[];
}

export function sectionsOf({ sections }: SchemeDraft): Names {
  const known = sections.map(({ id }) => id);
  return { rule: 'unknown-section', what: 'a section of this scheme', known };
}

/** Checks the name under a key, if there is one. */
export function refer<Holder extends object>(
  brand: BrandDraft,
  holder: Holder | undefined,
  key: keyof Holder & (string | number),
  { rule, what, known }: Names,
): Finding[] {
  const name = holder?.[key];
  if (!holder || typeof name !== 'string') return [];
  if (known.includes(name) || isInDoubt(brand, name)) return [];
  return [errorAt(positionOf(holder, key), rule, notA(name, what, known))];
}

/** Each item whose key an earlier one has, with that earlier one. */
export function repeats<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): [repeat: Item, first: Item][] {
  const firsts = new Map<string, Item>();
  return items.flatMap((item): [Item, Item][] => {
    const key = keyOf(item);
    if (key === undefined) return [];
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, item);
    return first === undefined ? [] : [[item, first]];
  });
}
