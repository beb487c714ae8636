// Tables are read last, since how a brand uses one says where its header is and what its cells mean.
import { kept, onceFor } from '#foundation/memo.ts';
import type { TableExpression } from '#schemas/generated/config.ts';
import { schemaCompiler } from '../checks/questions/answer-schemas.ts';
import { allMentions } from '../checks/references/mentions.ts';
import type { BrandDraft } from '../draft.ts';
import { errorAt, type Finding } from '../findings.ts';
import type { Report } from '../report.ts';
import type { Rule } from '../rules.ts';
import type { Lineage } from '../source/lineage.ts';
import type { Wanted } from '../text/header.ts';
import { readSheet, type Sheet, type SheetProblem } from '../text/sheet.ts';
import { declaredColumns } from './declarations.ts';
import { mostProblemsShown, tableLimits } from './limits.ts';
import { lookupColumns, toLookupTable } from './lookup-table.ts';
import { meaningsOf, type SheetOf } from './meanings.ts';
import { toRateTable } from './rate-table.ts';
import { tableFiles, type TableFile } from './table-files.ts';
import { usesIn } from './uses.ts';

/** Brands share their base's tables, which are large, for as long as they read them alike. */
function shared<Result>(): (of: object, way: unknown, work: () => Result) => Result {
  const resultsOf = onceFor((_of: object) => new Map<string, Result>());
  return (of, way, work) => kept(resultsOf(of), JSON.stringify(way), work);
}

const sharedSheet = shared<Sheet>();
const sharedLookup = shared<ReturnType<typeof toLookupTable>>();
const sharedRates = shared<ReturnType<typeof toRateTable>>();

function wantedBy(uses: readonly TableExpression[]): Wanted {
  const banded = uses.flatMap(({ match = {} }) => Object.keys(match));
  const plain = uses.flatMap(({ interpolate = {}, column }) => [
    ...Object.keys(interpolate),
    ...(typeof column === 'string' ? [column] : []),
  ]);
  return {
    required: [...new Set([...banded, ...plain])].sort(),
    banded: [...new Set(banded.filter((name) => !plain.includes(name)))].sort(),
  };
}

function findingsOf({ file }: TableFile, rule: Rule, problems: readonly SheetProblem[]): Finding[] {
  const shown = problems.toSorted((a, b) => a.line - b.line).slice(0, mostProblemsShown);
  return shown.map(({ line, column = 1, message }, at) => {
    const isCutShort = at === mostProblemsShown - 1 && problems.length > mostProblemsShown;
    return errorAt(
      { file, line, column },
      rule,
      isCutShort ? `${message} More faults follow.` : message,
    );
  });
}

export function draftTables(
  lineage: Lineage,
  brand: BrandDraft,
  report: Report,
): Pick<BrandDraft, 'tables' | 'rates' | 'rateSheets'> {
  const { findings } = report;
  const compile = schemaCompiler();
  const uses = brand.schemes.flatMap((scheme) => usesIn(scheme, brand));
  const expressions = new Set(
    brand.schemes
      .flatMap((scheme) => allMentions(scheme, brand))
      .flatMap(({ kind, node }) => (kind === 'table' && !('lookup' in node) ? node : [])),
  );
  const opened = tableFiles(lineage, report).flatMap((source) => {
    const { kind, table, bytes, settings } = source;
    const readers = [...expressions].filter((each) => kind === 'rates' && each.table === table);
    if (kind === 'rates' && readers.length === 0) return [];
    const columns = kind === 'rates' ? wantedBy(readers) : { required: lookupColumns };
    const wanted = { ...columns, sheet: settings.sheet, preferredSheet: table };
    const unread = { headerLine: 1, columns: [], lines: [], problems: [] };
    const sheet = bytes
      ? sharedSheet(bytes, wanted, () => readSheet(bytes, wanted, tableLimits))
      : unread;
    return { ...source, sheet, readers };
  });
  const sheetOf: SheetOf = ({ kind, table }) =>
    opened.find((each) => each.kind === kind && each.table === table)?.sheet;

  const drafted = { tables: new Map(brand.tables), rates: new Map(brand.rates) };
  for (const source of opened) {
    const { kind, table, name, sheet, readers, settings, isOwn } = source;
    const own = uses.filter(({ column }) => column.kind === kind && column.table === table);
    const schemas = declaredColumns(settings, sheet, own, isOwn, findings);
    const meanings = meaningsOf(source, uses, schemas, sheetOf);
    for (const [column, schema] of schemas) {
      const [validate, meaning] = [compile(schema), meanings.get(column)];
      if (typeof validate !== 'function') findings.push(validate);
      else if (meaning) meaning.validate = validate;
    }
    const way = [...meanings].map(([column, meaning]) => [
      column.number,
      meaning,
      [...meaning.words].sort(),
      schemas.get(column),
    ]);
    if (kind === 'lookups') {
      const read = sharedLookup(sheet, way, () => toLookupTable(sheet, meanings, name));
      drafted.tables.set(table, read.table);
      findings.push(...findingsOf(source, 'invalid-table', read.problems));
    } else {
      const read = sharedRates(sheet, [way, readers], () =>
        toRateTable(sheet, meanings, name, readers),
      );
      drafted.rates.set(table, read.table);
      findings.push(...findingsOf(source, 'invalid-table', read.problems));
      findings.push(...findingsOf(source, 'tariff-overlap', read.overlaps));
    }
  }
  const rated = opened.filter(({ kind }) => kind === 'rates');
  return { ...drafted, rateSheets: new Map(rated.map((source) => [source.table, source])) };
}
