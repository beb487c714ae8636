// A row whose key nobody can produce is often a slip for one that somebody can.
import { dirname, join } from 'node:path';
import type { Check } from '#config/checks/check.ts';
import { allMentions } from '#config/checks/references/mentions.ts';
import type { BrandDraft, SchemeDraft } from '#config/draft.ts';
import { warningAt, type Finding } from '#config/findings.ts';
import { mostProblemsShown } from '#config/tables/limits.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import { keysOf, keyText, order, type Key, type Scope } from '#renderer/engine/index.ts';
import type { Expression, LookupTable, TableSource } from '#schemas/generated/config.ts';
import { layerOf } from '../layers.ts';
import { possibleValues } from '../reachability/possible-values.ts';
import { isWithin } from '../reachability/tables/gaps.ts';
import { postcodeTest } from '../reachability/tables/postcode-keys.ts';

interface KeyUse {
  file: string;
  lines: readonly number[];
  key: Key;
  canFit: (row: number) => boolean;
}

const codesOf = onceFor(({ rows }: LookupTable) => rows.map(({ code }) => code));

function fitTest(
  scheme: SchemeDraft,
  brand: BrandDraft,
  file: string,
  key: Key,
  scope: Scope,
): KeyUse['canFit'] {
  const { questionnaire } = scheme;
  const possible = possibleValues({ ...brand, questionnaire }, key.expression, scope);
  const { type, values, fromTable, min = -Infinity, max = Infinity } = possible;
  // A brand may narrow a question, and a scale may have steps that no row of a lookup is on yet.
  const isNarrowed = layerOf(brand, possible.file) > layerOf(brand, file);
  if (isNarrowed || (fromTable && type === 'number') || 'interpolated' in key) return () => true;
  if ('from' in key) {
    return (row) => !(order(key.from[row] ?? min, max) > 0 || order(key.to[row] ?? max, min) < 0);
  }
  const texts = values && new Set(values.map(keyText));
  const isInPostcode = postcodeTest(questionnaire, key.expression, scope);
  return (row) => {
    const cell = key.cells[row] ?? '';
    if (typeof cell === 'string' && cell.includes('  ')) return false;
    if (texts) return texts.has(keyText(cell));
    if (type === 'number')
      return cell === Number(cell) || cell === String(Number(cell))
        ? isWithin(possible, Number(cell))
        : false;
    return isInPostcode?.(keyText(cell)) ?? true;
  };
}

function tableOf(
  { tables, rates }: BrandDraft,
  node: Extract<Expression, { table: string }>,
): (TableSource & { keys: Key[] }) | undefined {
  if ('lookup' in node) {
    const table = tables.get(node.table);
    return (
      table?.source && {
        ...table.source,
        keys: [{ name: 'code', expression: node.lookup, cells: codesOf(table) }],
      }
    );
  }
  const table = rates.get(node.table);
  return table && { ...table, keys: keysOf(table, node) };
}

function keyUses(scheme: SchemeDraft, brand: BrandDraft): KeyUse[] {
  return allMentions(scheme, brand).flatMap(({ kind, node, scope }) => {
    const table = kind === 'table' ? tableOf(brand, node) : undefined;
    const layer = brand.layers.findLast(({ id }) => table?.file.startsWith(`${id}/`));
    if (!table || !layer) return [];
    const file = join(dirname(layer.path), table.file);
    return table.keys.map((key) => ({
      file,
      lines: table.lines,
      key,
      canFit: fitTest(scheme, brand, file, key, scope),
    }));
  });
}

function warnings(uses: KeyUse[]): Finding[] {
  return uses.slice(0, 1).flatMap(({ file, lines, key }) =>
    [...lines.keys()]
      .filter((row) => !uses.some(({ canFit }) => canFit(row)))
      .slice(0, mostProblemsShown)
      .map((row) => {
        const cell = 'cells' in key ? JSON.stringify(key.cells[row]) : 'within this band';
        const advice = cell.includes('  ')
          ? 'It has two spaces together.'
          : 'Mend the row, or remove it.';
        const message = `No answers make "${key.name}" ${cell}. ${advice}`;
        return warningAt({ file, line: lines[row] ?? 1, column: 1 }, 'impossible-value', message);
      }),
  );
}

export const unusedKeys: Check = (brands) => {
  const byKey = new Map<string, KeyUse[]>();
  for (const use of brands.flatMap((brand) =>
    brand.schemes.flatMap((each) => keyUses(each, brand)),
  )) {
    kept(byKey, `${use.file} ${use.key.name}`, (): KeyUse[] => []).push(use);
  }
  return [...byKey.values()].flatMap(warnings);
};
