// Changes to what is too large to show whole: the texts of pages and documents, and rate tables.
import { diffWords } from 'diff';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import type { Change } from './changes.ts';
import { rowChanges } from './coverage/table-changes.ts';
import { tablePairs, type Products } from './coverage/targets.ts';

const wordsAround = 6;
const mostRows = 200;

/** Each passage that differs, as "before it [-old-]{+new+} after it". */
function passages(before: string, after: string): string[] {
  const parts = diffWords(before, after, { maxEditLength: 2000 });
  if (!parts) return ['rewritten'];
  const marked = parts.map(({ value, added, removed }, at) => {
    const text = value.replace(/\s+/g, ' ');
    if (added || removed) return added ? `{+${text.trim()}+} ` : `[-${text.trim()}-] `;
    const words = text.split(' ');
    const [head, tail] = [
      words.slice(0, wordsAround).join(' '),
      words.slice(-wordsAround).join(' '),
    ];
    if (at === 0 || at === parts.length - 1) return at === 0 ? tail : head;
    return words.length > 2 * wordsAround ? `${head}\n${tail}` : text;
  });
  return parts.length > 1
    ? marked
        .join('')
        .split('\n')
        .map((each) => each.replace(/ +/g, ' ').trim())
    : ['spacing only'];
}

function pagesOf({ wording }: ResolvedProduct): Map<string, string> {
  return new Map(
    Object.entries(wording).flatMap(([language, { content }]) =>
      Object.entries(content).map(([path, text]) => [`${language}/${path}`, text] as const),
    ),
  );
}

export function textChanges({ before, after }: Products): Change[] {
  const [old, next] = [pagesOf(before.definition), pagesOf(after.definition)];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((id): Change[] => {
    const [from, to] = [old.get(id), next.get(id)];
    const kind = /^[^/]+\/(documents|covers)\//.test(id) ? 'document' : 'page';
    if (from === to) return [];
    if (from === undefined || to === undefined)
      return [{ change: from === undefined ? 'added' : 'removed', kind, id, details: [] }];
    return [{ change: 'changed', kind, id, details: passages(from, to) }];
  });
}

export function wordingWarnings({ before, after }: Products, changes: readonly Change[]): string[] {
  const { brand, schemeCode, settings } = after.definition;
  const isKept = settings.wordingVersion === before.definition.settings.wordingVersion;
  if (!isKept || !changes.some(({ kind }) => kind === 'document')) return [];
  return [
    `${brand}/${schemeCode}: a document has changed, but wordingVersion is still "${settings.wordingVersion}". Give it a new one, so that each version means one text.`,
  ];
}

export function rateChanges(products: Products): Change[] {
  return tablePairs(products).flatMap(({ before, after }): Change[] => {
    const use = after ?? before;
    if (!use || !('keys' in use)) return [];
    const common = { kind: 'rate table', id: use.node.table };
    if (!before || !after) return [{ ...common, change: after ? 'added' : 'removed', details: [] }];
    const rows = rowChanges(before, after);
    const details = rows.slice(0, mostRows).map(({ words, cells }) => {
      const moves = cells.map(
        ({ heading, from = 'none', to = 'none' }) => `${heading} ${String(from)} → ${String(to)}`,
      );
      return `${words}: ${moves.join(', ')}`;
    });
    if (rows.length > mostRows) details.push(`and ${rows.length - mostRows} more rows`);
    const at = { file: use.table.file, line: use.table.lines[rows[0]?.after ?? 0] };
    return rows.length > 0 ? [{ ...common, change: 'changed', details, ...at }] : [];
  });
}
