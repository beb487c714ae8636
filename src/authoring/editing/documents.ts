// A layer's JSON files, each merged by the loader's own code but kept whole, faults and all.
import { join, sep } from 'node:path';
import { shapes, type Schema } from '#config/language/schemas.ts';
import { mergeForms } from '#config/layers/forms.ts';
import { mergeLayers } from '#config/layers/overlay.ts';
import { editionsIn } from '#config/layers/tariff.ts';
import { borrowedWording } from '#config/layers/wording.ts';
import { emptyReport } from '#config/report.ts';
import type { FileKind, FileName } from '#config/source/file-kinds.ts';
import type { SourceFile } from '#config/source/folder.ts';
import { filesOf, type Lineage } from '#config/source/lineage.ts';
import { parseJson } from '#config/source/parse-json.ts';
import { recordOf, startOf, withoutKeys } from '#config/source/positions.ts';
import { isList } from '#foundation/data.ts';
import { kept, onceFor, whileUnchanged } from '#foundation/memo.ts';
import { splitEdition, withEdition } from './editions.ts';
import { requireName } from './layer-files.ts';
import { EditError } from './operations.ts';
import { listIn, recordIn } from './paths.ts';
import { fileOf, withFile, type Stack } from './session.ts';

type Data = Record<string, unknown>;

interface Kind {
  schema: Schema;
  /** Its schema for editors. */
  editor: string;
  /** The keys that are never inherited. */
  unshared?: string[];
}

const kinds: Partial<Record<FileKind, Kind>> = {
  brand: {
    ...shapes.brand,
    editor: 'brand',
    unshared: ['extends', 'abstract', 'default', 'renames'],
  },
  product: { ...shapes.product, editor: 'product' },
  scheme: { ...shapes.product, editor: 'product' },
  section: { ...shapes.form, editor: 'form' },
  form: { ...shapes.form, editor: 'form' },
  facts: { ...shapes.facts, editor: 'facts' },
  underwriting: { ...shapes.underwriting, editor: 'underwriting' },
  // A base's editions apply as well, and a layer's own never replace them.
  tariff: { ...shapes.tariff, editor: 'tariff', unshared: ['editions'] },
  sectionWording: { ...shapes.formWording, editor: 'form-wording' },
  formWording: { ...shapes.formWording, editor: 'form-wording' },
  productWording: { ...shapes.productWording, editor: 'product-wording' },
  interfaceWording: { ...shapes.interfaceWording, editor: 'interface-wording' },
  terms: { ...shapes.terms, editor: 'terms' },
  tableSettings: { ...shapes.table, editor: 'table' },
  rateSettings: { ...shapes.table, editor: 'table' },
};

export const nameOfDocument = (document: string): FileName =>
  requireName(splitEdition(document).file);

export function kindOf(file: string): Kind {
  const kind = kinds[nameOfDocument(file).kind];
  if (!kind) throw new EditError(`${file} is not layered key by key. Write it whole.`);
  return kind;
}

export const lineageOf = onceFor(({ own, bases = [], locales }: Stack): Lineage => {
  const folders = [...bases, own];
  return { own, folders, files: locales.concat(...folders.map(({ files }) => files)) };
});

const filesById = onceFor(({ files }: Lineage) => {
  const groups = new Map<string, SourceFile[]>();
  for (const file of files) kept(groups, file.id, () => []).push(file);
  return groups;
});

const empty = recordOf(startOf(''), []);

export const isForm = ({ kind }: Pick<SourceFile, 'kind'>): boolean =>
  kind === 'section' || kind === 'form';

const inputsOf = (files: SourceFile[]): unknown[] =>
  files.flatMap(({ file, id, data }) => [file, id, data]);

const lastForms = whileUnchanged<string, ReturnType<typeof mergeForms>>(new Map());

export const formsOf = onceFor((stack: Stack) => {
  const lineage = lineageOf(stack);
  return lastForms(stack.own.id, inputsOf(lineage.files.filter(isForm)), () =>
    mergeForms(lineage, emptyReport()),
  );
});

const lendersIn = (parent: unknown): string[] =>
  listIn(recordIn(parent).inputs).flatMap((input) => [
    String(recordIn(input).from),
    ...lendersIn(input),
  ]);

/** The files of one form, and of those that it borrows from. */
function formFiles(lineage: Lineage, id: string): SourceFile[] {
  const [all, ids] = [lineage.files.filter(isForm), new Set([id])];
  for (const each of ids) {
    for (const lender of all
      .filter((file) => file.id === each)
      .flatMap(({ data }) => lendersIn(data)))
      ids.add(lender);
  }
  return all.filter((file) => ids.has(file.id));
}

/** With any other that the layer has words in, as a base does for the brands that extend it. */
export function languagesOf(stack: Stack): string[] {
  const { languages } = merged(stack, 'brand.json');
  const named = isList(languages) && languages.length > 0 ? languages.map(String) : ['en'];
  return [...new Set([...named, ...stack.own.files.flatMap(({ language }) => language || [])])];
}

/** Every file of any kind, with the layers that have it. */
export const filesIn = onceFor(({ own, bases = [] }: Stack): ReadonlyMap<string, string[]> => {
  const files = new Map<string, string[]>();
  for (const folder of [...bases, own]) {
    for (const source of folder.files) {
      if (source.kind === 'example' && folder !== own) continue;
      const file = fileOf(folder, source);
      files.set(file, [...(files.get(file) ?? []), folder.id]);
    }
  }
  return files;
});

export const documentsIn = (stack: Stack): string[] =>
  [...filesIn(stack).keys()].filter((file) => requireName(file).kind in kinds);

export const examplesIn = (stack: Stack): string[] =>
  [...filesIn(stack).keys()].filter((file) => file.startsWith('examples/'));

/** A tariff's dated entries, of every layer, in the order that they apply. */
export function editionsOf(stack: Stack, file: string): ReturnType<typeof editionsIn> {
  const { kind, id } = requireName(file);
  const files = kind === 'tariff' ? filesOf(lineageOf(stack), kind, { id }) : [];
  return editionsIn(
    files.flatMap(({ data }) => (data ? [data] : [])),
    emptyReport(),
  );
}

function mergedEdition(stack: Stack, file: string, day: string): Data {
  const undated = withoutKeys(merged(stack, file), ['editions']);
  const entries = editionsOf(stack, file).flatMap(({ from, data }) =>
    from <= day ? [withoutKeys(data, ['from'])] : [],
  );
  return mergeLayers(entries, shapes.tariff.schema, emptyReport(), undated) ?? undated;
}

/** By the last of the form's files. */
const lastForm = whileUnchanged<object, Data>(new WeakMap());

function mergedForm(lineage: Lineage, id: string): Data {
  const files = formFiles(lineage, id);
  return lastForm(files.findLast((each) => each.id === id)?.data ?? {}, inputsOf(files), () =>
    withoutKeys(mergeForms({ ...lineage, files }, emptyReport()).forms.get(id) ?? empty, ['id']),
  );
}

/** What a base's file passes on. It stays the same object, so what is merged onto it is kept too. */
const sharedPart = onceFor(({ unshared = [] }: Kind) =>
  onceFor((data: Data) => withoutKeys(data, unshared)),
);

export function merged(stack: Stack, document: string): Data {
  const { file, day } = splitEdition(document);
  if (day) return mergedEdition(stack, file, day);
  const { kind, id, language } = requireName(file);
  const lineage = lineageOf(stack);
  if (isForm({ kind })) return mergedForm(lineage, id);
  const { schema } = kindOf(file);
  const wordingOf = (form: string): SourceFile[] =>
    (filesById(lineage).get(form) ?? []).filter(
      (each) => each.language === language && /^(section|form)Wording$/.test(each.kind),
    );
  const isFormWording = schema === shapes.formWording.schema;
  const files = isFormWording
    ? wordingOf(id)
    : [
        ...(kind === 'scheme' ? filesOf(lineage, 'product') : []),
        ...filesOf(lineage, kind, { id, language }),
      ];
  const layers = files.flatMap((each) =>
    each.data
      ? [stack.own.files.includes(each) ? each.data : sharedPart(kindOf(file))(each.data)]
      : [],
  );
  const base = isFormWording
    ? borrowedWording(id, wordingOf, formsOf(stack).lenders, emptyReport())
    : empty;
  return mergeLayers(layers, schema, emptyReport(), base) ?? base;
}

/** As it would be if the layer's own file said this. */
export function mergedWith(stack: Stack, document: string, own: unknown): Data {
  const { file, day } = splitEdition(document);
  const whole = day ? withEdition(ownFile(stack, file)?.data ?? {}, day, () => own) : own;
  const data = parseJson(join(stack.own.path, file), JSON.stringify(whole ?? {}), []);
  return merged({ ...stack, own: withFile(stack.own, file, { data }) }, document);
}

export function ownFile({ own }: Stack, document: string): SourceFile | undefined {
  const path = join(own.path, splitEdition(document).file);
  return own.files.find((each) => each.file === path);
}

/** Only the inputs that borrow, since what they are lent is inherited too. */
function borrowings(parent: unknown): Data[] {
  return listIn(recordIn(parent).inputs).flatMap((input) => {
    const [{ name, from }, inputs] = [recordIn(input), borrowings(input)];
    return from || inputs.length > 0 ? [{ name, from, ...(inputs.length > 0 && { inputs }) }] : [];
  });
}

export function inheritedIn(stack: Stack, file: string): Data {
  const own = ownFile(stack, file);
  const inputs = borrowings(own?.data);
  return own ? mergedWith(stack, file, inputs.length > 0 ? { inputs } : {}) : merged(stack, file);
}

/** The id of the folder that a file is in. The interface's own words are the package's. */
export function layerAt({ own, bases = [] }: Stack, file: string): string {
  return [...bases, own].find(({ path }) => file.startsWith(path + sep))?.id ?? 'coverform';
}

export function wordingFileOf(stack: Stack, language: string, form: string): string {
  const isSection = filesOf(lineageOf(stack), 'section', { id: form }).length > 0;
  const files = (isSection ? ['sections', 'forms'] : ['forms', 'sections']).map(
    (room) => `wording/${language}/${room}/${form}.json`,
  );
  return files.find((file) => ownFile(stack, file)) ?? files[0] ?? '';
}
