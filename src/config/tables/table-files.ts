import { basename, dirname, sep } from 'node:path';
import type { TableSettings } from '#schemas/generated/config.ts';
import { errorAt, warningAt } from '../findings.ts';
import { shapes } from '../language/schemas.ts';
import { settle } from '../layers/settle.ts';
import type { Report } from '../report.ts';
import { filesOf, idsOf, type Lineage } from '../source/lineage.ts';
import { positionOf, startOf } from '../source/positions.ts';
import { notA } from '../suggest.ts';
import type { TableKind } from './origins.ts';

export interface TableFile {
  kind: TableKind;
  table: string;
  file: string;
  /** The same on every machine, such as "uk-motor/rates/age.csv". */
  name: string;
  bytes: Uint8Array | undefined;
  settings: Partial<TableSettings>;
  /** Whether a file is in this table's layer, or in a later one. */
  isOwn: (file: string) => boolean;
}

const kinds = [
  { kind: 'lookups', cells: 'table', settings: 'tableSettings' },
  { kind: 'rates', cells: 'rates', settings: 'rateSettings' },
] as const;

/** The last layer's file for each table. It replaces the others whole, while their settings merge. */
export function tableFiles(lineage: Lineage, report: Report): TableFile[] {
  const layerOf = (file: string): number =>
    lineage.folders.findIndex(({ path }) => file.startsWith(path + sep));
  return kinds.flatMap(({ kind, cells, settings: settingsKind }) => {
    const ids = idsOf(lineage, cells);
    for (const { id, file } of filesOf(lineage, settingsKind)) {
      const message = notA(id, `a table in ${kind}/`, ids);
      if (!ids.includes(id))
        report.findings.push(warningAt(startOf(file), 'unknown-table', message));
    }
    return ids.flatMap((table) => {
      const files = filesOf(lineage, cells, { id: table });
      const folder = dirname(files.at(-1)?.file ?? '');
      const [source, rival] = files.filter(({ file }) => dirname(file) === folder);
      if (!source) return [];
      const { file, bytes } = source;
      if (rival) {
        const message = `${basename(file)} is read, and not this. Keep only one of them here.`;
        report.findings.push(
          (kind === 'rates' ? errorAt : warningAt)(startOf(rival.file), 'duplicate-name', message),
        );
      }
      const isOwn = (other: string): boolean => layerOf(other) >= layerOf(file);
      const settings =
        settle(shapes.table, filesOf(lineage, settingsKind, { id: table }), report) ?? {};
      // The sheets of a base's workbook say nothing of the one that replaces it.
      const hasSheet = settings.sheet !== undefined && isOwn(positionOf(settings, 'sheet').file);
      return {
        kind,
        table,
        file,
        name: file.split(sep).slice(-3).join('/'),
        bytes,
        isOwn,
        settings: { columns: settings.columns, ...(hasSheet && { sheet: settings.sheet }) },
      };
    });
  });
}
