import type { Check } from '#config/checks/check.ts';
import type { BrandDraft } from '#config/draft.ts';
import { warningAt, type Finding } from '#config/findings.ts';
import { isInDoubt } from '#config/report.ts';
import type { Folder, SourceFile } from '#config/source/folder.ts';
import { keyPositionOf, startOf, type Position } from '#config/source/positions.ts';
import { nearest } from '#config/suggest.ts';
import { isRecord } from '#foundation/data.ts';
import { declaredBy } from '../layers.ts';
import { interfaceValues, isWidgetMessage, stemOf } from '../wording/interface.ts';
import { slotsOf } from '../wording/slots.ts';
import { keyOf, textsIn } from '../wording/texts.ts';

/** A key that names something in the configuration, and the names under it. */
interface Name {
  path: string[];
  at: Position;
  within: Name[];
}

function namesIn(record: unknown, above: string[], lists: readonly string[] = []): Name[] {
  if (!isRecord(record)) return [];
  return Object.entries(record).flatMap(([key, value]) => {
    const path = [...above, key];
    const within = isRecord(value)
      ? lists.flatMap((list) => namesIn(value[list], [...path, list]))
      : [];
    // The parts of an address have messages of their own, under codes that its schema gives.
    const isPart = above.at(-1) === 'errors' && key.includes('.');
    return value === null || isPart ? [] : { path, at: keyPositionOf(record, key), within };
  });
}

function namesOf({ kind, id, file, data = {} }: SourceFile): Name[] {
  const at = startOf(file);
  if (kind === 'sectionWording' || kind === 'formWording') {
    const within = namesIn(
      data.questions,
      ['forms', id, 'questions'],
      ['options', 'levels', 'errors'],
    );
    const pages = namesIn(data.pages, ['forms', id, 'pages']);
    return [{ path: ['forms', id], at, within: [...within, ...pages] }];
  }
  if (kind === 'productWording') {
    return Object.entries(data).flatMap(([list, words]) => namesIn(words, ['product', list]));
  }
  if (kind === 'interfaceWording') {
    const texts = textsIn(data, ['interface']).filter((text) => !isWidgetMessage(text));
    return texts.map((text) => ({ ...text, within: [] }));
  }
  const isPage = kind === 'content' && /^(questions|covers)\/.+\.html$/.test(id);
  return isPage ? [{ path: ['content', id], at, within: [] }] : [];
}

function unusedAmong(
  names: Name[],
  used: ReadonlySet<string>,
  brands: readonly BrandDraft[],
): Finding[] {
  return names.flatMap((each) => {
    const { path, at, within } = each;
    const name = path.at(-1) ?? '';
    if (used.has(keyOf(each)) || used.has(stemOf(each))) return unusedAmong(within, used, brands);
    const bare = name.replace(/^\w+\/(.+)\.html$/, '$1');
    if (brands.some((brand) => isInDoubt(brand, bare))) return [];
    const above = keyOf({ path: [...path.slice(0, -1), ''] });
    const siblings = [...used]
      .filter((key) => key.startsWith(above))
      .map((key) => key.slice(above.length));
    const slip = nearest(name, siblings);
    const lacks = (page: string): boolean =>
      brands.some(({ wording }) => [...wording.values()].some(({ content }) => !(page in content)));
    // The slip is in the link to this page, and is reported there.
    if (slip && path[0] === 'content' && lacks(slip)) return [];
    const advice = slip ? `Did you mean "${slip}"?` : 'Delete them, or correct the name.';
    return [warningAt(at, 'unused-wording', `Nothing uses the words for "${name}". ${advice}`)];
  });
}

/** A base's words are in use if the base itself has their subject, whatever its brands remove. */
export const unusedWording: Check = (brands) => {
  const [any] = brands;
  if (!any) return [];
  const asked = [...interfaceValues(any).keys()];
  const keysBy = new Map<Folder, string[]>();
  for (const brand of brands) {
    for (const [index, folder] of brand.layers.entries()) {
      if (keysBy.has(folder)) continue;
      const own = brands.find(({ layers }) => layers.at(-1) === folder);
      keysBy.set(
        folder,
        slotsOf(own ?? declaredBy(folder, brand.layers.slice(0, index))).map(keyOf),
      );
    }
  }
  const inFolders = [...keysBy.keys()].flatMap((folder) => {
    const heirs = brands.filter(({ layers }) => layers.includes(folder));
    const users = new Set(heirs.flatMap(({ layers }) => layers.slice(layers.indexOf(folder))));
    const used = new Set([...asked, ...[...users].flatMap((user) => keysBy.get(user) ?? [])]);
    return unusedAmong(folder.files.flatMap(namesOf), used, heirs);
  });
  return [...inFolders, ...unusedAmong(any.locales.flatMap(namesOf), new Set(asked), [])];
};
