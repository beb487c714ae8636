// The visitors' answers, made from the brand's examples and rules.
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Product } from '#domain/product.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { isRecord } from '#foundation/data.ts';
import { pagesOf } from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import type { ServedBrand } from '#server/platform/index.ts';
import { openExample } from '../policies/buy-example.ts';
import { pick } from './plan.ts';

/** Makes up a customer for each of a product's rules. The authoring tools know how. */
export type ReferredCustomers = (
  product: Product,
  today: LocalDate,
  examples: Example[],
) => Example[];

export interface Sources {
  configFolder: string;
  referredCustomers: ReferredCustomers;
}

export interface Examples {
  priced: Example[];
  /** The brand's own come first. */
  referred: Example[];
}

/** Their answers are good from `firstDay` on. */
export async function readExamples(
  { configFolder, referredCustomers }: Sources,
  brand: ServedBrand,
  firstDay: LocalDate,
): Promise<Examples> {
  const files = await readdir(join(configFolder, brand.id, 'examples')).catch(() => []);
  const names = files
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'));
  const opened = await Promise.all(
    names.toSorted().map((name) => openExample(configFolder, brand, name)),
  );
  const all = opened.map(({ example }) => example);
  const priced = all.filter(({ expect }) => (expect?.status ?? 'QUOTE') === 'QUOTE');
  const referred = all.filter(({ expect }) => expect?.referralReasons?.length);
  const product = brand.products.get((referred[0] ?? priced[0])?.scheme ?? '');
  const madeUp = product ? referredCustomers(product, firstDay, all).toReversed() : [];
  return { priced, referred: [...referred, ...madeUp] };
}

/** With these answers to the questions that have these roles. */
export function withRoles(
  { definition: { sections, settings } }: Product,
  example: Example,
  values: Record<'email' | 'startDate', string>,
): Example {
  const { roles } = settings;
  const wanted = { [roles.email]: values.email, [roles.startDate]: values.startDate };
  const answers = { ...example.answers };
  for (const { id, inputs } of sections) {
    for (const { name } of inputs) {
      const given = answers[id];
      if (name in wanted && isRecord(given)) answers[id] = { ...given, [name]: wanted[name] };
    }
  }
  return { ...example, answers };
}

/** Only as far as one of the form's pages, since a page is saved whole. `share` is how far through. */
export function cutShort({ definition }: Product, example: Example, share: number): Example {
  const pages = definition.sections.flatMap((form) => {
    const split = form.repeat ? [] : pagesOf(form);
    const lists = split.length > 0 ? split.map(({ names }) => names) : [undefined];
    return lists.map((names) => ({ section: form.id, names }));
  });
  const left = pick(pages, share);
  const answers: Example['answers'] = {};
  for (const { section, names } of left ? pages.slice(0, pages.indexOf(left)) : []) {
    const [given, sofar] = [example.answers[section], answers[section]];
    if (given === undefined) continue;
    answers[section] =
      names && isRecord(given)
        ? {
            ...(isRecord(sofar) && sofar),
            ...Object.fromEntries(Object.entries(given).filter(([name]) => names.includes(name))),
          }
        : given;
  }
  return { ...example, answers, optionalCovers: [] };
}
