import { RE2JS } from 're2js';
import { onceForEach } from '#foundation/memo.ts';

export const megabytesByFormat = { json: 2, table: 32, text: 2, binary: 8 };

export type Format = keyof typeof megabytesByFormat;

/** What a brand's folder may hold. `<id>` and `<language>` are one name each; `<path>` is any. A `<table>` is csv or xlsx. */
const fileKinds = {
  brand: { format: 'json', path: 'brand.json' },
  product: { format: 'json', path: 'product.json' },
  scheme: { format: 'json', path: 'products/<id>.json' },
  section: { format: 'json', path: 'sections/<id>.json' },
  form: { format: 'json', path: 'forms/<id>.json' },
  facts: { format: 'json', path: 'facts.json' },
  underwriting: { format: 'json', path: 'underwriting.json' },
  tariff: { format: 'json', path: 'tariffs/<id>.json' },
  sectionWording: { format: 'json', path: 'wording/<language>/sections/<id>.json' },
  formWording: { format: 'json', path: 'wording/<language>/forms/<id>.json' },
  productWording: { format: 'json', path: 'wording/<language>/product.json' },
  interfaceWording: { format: 'json', path: 'wording/<language>/interface.json' },
  terms: { format: 'json', path: 'wording/<language>/terms.json' },
  table: { format: 'table', path: 'lookups/<id>.<table>' },
  tableSettings: { format: 'json', path: 'lookups/<id>.json' },
  rates: { format: 'table', path: 'rates/<id>.<table>' },
  rateSettings: { format: 'json', path: 'rates/<id>.json' },
  content: { format: 'text', path: 'content/<language>/<path>' },
  asset: { format: 'binary', path: 'assets/<path>' },
  // Only listed: a broken example is no reason to stop serving.
  example: { format: undefined, path: 'examples/<id>.json' },
} satisfies Record<string, { format: Format | undefined; path: string }>;

export type FileKind = keyof typeof fileKinds;

export interface FileName {
  kind: FileKind;
  format: Format | undefined;
  /** Each is empty for a kind whose path has none. */
  id: string;
  language: string;
}

function isFileKind(name: string): name is FileKind {
  return name in fileKinds;
}

const matchers = Object.keys(fileKinds)
  .filter(isFileKind)
  .map((kind) => {
    const pattern = RE2JS.quote(fileKinds[kind].path)
      .replace(/<(id|language)>/g, '(?<$1>[^/]+)')
      .replace('<table>', '(?:csv|xlsx)')
      .replace('<path>', '(?<id>.+)');
    return { kind, pattern: new RegExp(`^${pattern}$`, 'i') };
  });

export const filePatterns = Object.values(fileKinds).flatMap(({ path }) =>
  ['xlsx', 'csv'].map((ending) => path.replace('<table>', ending)),
);

export const nameFile = onceForEach((path: string): FileName | undefined => {
  for (const { kind, pattern } of matchers) {
    const match = pattern.exec(path);
    if (!match) continue;
    const { id = '', language = '' } = match.groups ?? {};
    return { kind, format: fileKinds[kind].format, id, language };
  }
  return undefined;
});
