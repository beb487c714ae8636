// A product taken apart into the things that an author thinks of as changing.
import type { Brand } from '#config/configuration.ts';
import { contentHash } from '#config/hash.ts';
import { positionOf, type Position } from '#config/source/positions.ts';
import { isList, isRecord } from '#foundation/data.ts';
import type { Condition, Form, Input, ResolvedProduct, Tariff } from '#schemas/generated/config.ts';
import { conditionInWords } from '../conditions/in-words.ts';
import { offeredBy } from '../conditions/options.ts';
import { changesIn, pairUp } from './changes.ts';

export interface Part {
  kind: string;
  id: string;
  /** Its settings by dotted key, with conditions in words. */
  settings: Record<string, unknown>;
  /** Keys that list ids, where only the order of those that stay is news. */
  order?: string[];
  /** Where the value under one of its top-level keys was set. */
  at?: (key?: string) => Position;
  input?: Input;
  /** It has no one place in a file, but its settings are few enough to show when it is added. */
  isListed?: boolean;
}

function dotted(value: unknown, prefix = ''): [string, unknown][] {
  const isKeyed = isList(value) && value.length > 0 && value.every(isRecord);
  const members = isKeyed
    ? value.map((entry, index): [unknown, unknown] => [entry.id ?? entry.name ?? index, entry])
    : isRecord(value) && Object.entries(value);
  if (!members) return value === undefined ? [] : [[prefix, value]];
  return members.flatMap(([key, each]) =>
    dotted(each, [prefix, key].filter((part) => part !== '').join('.')),
  );
}

function worded(condition: Condition | boolean | undefined): string | boolean | undefined {
  return typeof condition === 'object' ? conditionInWords(condition) : condition;
}

function part(kind: string, id: string, source: object, overrides: object = {}): Part {
  const settings = Object.fromEntries(dotted({ ...source, id: undefined, ...overrides }));
  return { kind, id, settings, at: (key) => positionOf(source, key) };
}

function questionParts(owner: string, inputs: readonly Input[] = []): Part[] {
  return inputs.flatMap((input) => {
    const { name, conditional, readOnly, validation, meta, schema } = input;
    const options = offeredBy(input);
    const own = part('question', `${owner}.${name}`, input, {
      name: undefined,
      from: undefined,
      renamedFrom: undefined,
      inputs: undefined,
      conditional: worded(conditional),
      readOnly: worded(readOnly),
      validation: { ...validation, required: worded(validation?.required) },
      schema: { ...schema, enum: undefined },
      meta: { ...meta, choices: undefined, override: worded(meta?.override) },
      options: options.length > 0 ? options : undefined,
    });
    const order = input.inputs?.map((child) => child.name);
    return [{ ...own, input, order }, ...questionParts(own.id, input.inputs)];
  });
}

function formParts(kind: string, form: Form): Part[] {
  const own = part(kind, form.id, form, {
    inputs: undefined,
    conditional: worded(form.conditional),
  });
  return [
    { ...own, order: form.inputs.map(({ name }) => name) },
    ...questionParts(form.id, form.inputs),
  ];
}

function ruleParts({ underwriting, facts }: ResolvedProduct): Part[] {
  const { eligibility, referrals, declines = [], endorsements, excesses, covers } = underwriting;
  return [
    ...Object.entries(facts.facts ?? {}).map(([id, fact]) => part('fact', id, fact)),
    { kind: 'fact', id: 'lists', settings: { ...facts.lists } },
    ...eligibility.map((rule) =>
      part('eligibility', rule.id, rule, { requires: worded(rule.requires) }),
    ),
    ...referrals.map((rule) => part('referral', rule.id, rule, { when: worded(rule.when) })),
    ...declines.map((rule) => part('decline', rule.id, rule, { when: worded(rule.when) })),
    ...endorsements.map((rule) => part('endorsement', rule.id, rule, { when: worded(rule.when) })),
    ...(underwriting.authorities ?? []).map((rule) => part('authority', rule.id, rule)),
    ...excesses.map((rule) => part('excess', rule.id, rule)),
    ...covers.map((rule) => part('cover', rule.id, rule, { available: worded(rule.available) })),
  ];
}

function tariffParts(tariff: Tariff): Part[] {
  return [
    part('tariff', 'terms', tariff, { lines: undefined, fees: undefined }),
    ...(tariff.fees ?? []).map((fee) => part('fee', fee.id, fee, { when: worded(fee.when) })),
    ...tariff.lines.flatMap((line) => [
      part('tariff line', line.id, line, { factors: undefined }),
      ...(line.factors ?? []).map((table): Part => {
        const rows = (table.rows ?? []).map(({ when, factor }) => [
          `when ${conditionInWords(when)}`,
          factor,
        ]);
        const own = part('factor', `${line.id}.${table.id}`, table, {
          rows: undefined,
          ...Object.fromEntries(rows),
        });
        return { ...own, order: rows.map(([when]) => String(when)) };
      }),
    ]),
  ];
}

/** An edition is described by what it alters in the one before it. */
function editionParts(definition: ResolvedProduct): Part[] {
  return (definition.editions ?? []).map(({ from, tariff }, at) => {
    const earlier = definition.editions?.[at - 1]?.tariff ?? definition.tariff;
    const changes = pairUp(tariffParts(earlier), tariffParts(tariff)).flatMap(changesIn);
    const settings = changes.map(({ change, kind, id, details }) => [
      `${kind} ${id}`,
      details.join('; ') || change,
    ]);
    return {
      kind: 'edition',
      id: `from ${from}`,
      settings: Object.fromEntries(settings),
      isListed: true,
    };
  });
}

const fingerprint = (content: object): string => `version ${contentHash(content).slice(0, 7)}`;

export function productParts({
  definition,
  tables,
}: {
  definition: ResolvedProduct;
  tables: ReadonlyMap<string, { rows: { code: string }[] }>;
}): Part[] {
  const { settings, sections, forms, wording } = definition;
  const order = settings.disclosures.map(({ id }) => id);
  return [
    { ...part('scheme', definition.schemeCode, settings, { disclosures: undefined }), order },
    ...sections.flatMap((form) => formParts('section', form)),
    ...forms.flatMap((form) => formParts('form', form)),
    ...ruleParts(definition),
    ...tariffParts(definition.tariff),
    ...editionParts(definition),
    ...[...tables].map(([id, { rows }]) => ({
      kind: 'table',
      id,
      settings: Object.fromEntries(
        rows.map(({ code, ...cells }) => [code, Object.values(cells).join(', ')]),
      ),
    })),
    ...Object.entries(wording).map(([id, words]) => {
      const texts = dotted({ ...words.forms, ...words.product });
      return { kind: 'wording', id, settings: Object.fromEntries(texts) };
    }),
  ];
}

export function brandParts({ id, settings, interfaceWording, assets }: Brand): Part[] {
  return [
    part('brand', id, settings),
    ...Object.entries(interfaceWording).map(([language, words]) => ({
      kind: 'interface wording',
      id: language,
      settings: Object.fromEntries(dotted(words)),
    })),
    ...[...assets].map(([name, bytes]) => ({
      kind: 'asset',
      id: name,
      settings: { content: fingerprint([Buffer.from(bytes).toString('base64')]) },
    })),
  ];
}
