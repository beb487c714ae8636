import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReportName, ReportRange } from '#schemas/generated/api.ts';
import { checkRange, openReport } from '#server/back-office/index.ts';
import { openArchive } from '#server/catalogue/index.ts';
import { ApiProblem, recordAudit, StartupError, visitAt } from '#server/platform/index.ts';
import { misuse } from '../misuse.ts';
import { openBrand, operator, withRecords, type BrandOptions } from '../wiring/open-brand.ts';
import { readPartner } from './partner-names.ts';

export interface ReportOptions extends BrandOptions, ReportRange {
  partner?: string;
  out?: string;
}

/** Written aside and then moved, so that a file with the name is always a whole report. */
async function save(report: Readable, file: string): Promise<void> {
  const aside = `${file}.part`;
  try {
    await pipeline(report, createWriteStream(aside, { mode: 0o600 }));
    await rename(aside, file);
  } catch (error) {
    await rm(aside, { force: true });
    throw error;
  }
}

export async function writeReport(report: ReportName, options: ReportOptions): Promise<void> {
  const { from, to, out } = options;
  const opened = await openBrand(options);
  try {
    checkRange(visitAt(opened.brand, new Date(), ['en']), { from, to });
    await withRecords(opened, async (db, visit) => {
      const partner = options.partner && (await readPartner(db, visit, options.partner));
      const wanted = { report, from, to, partner };
      // It only reads configurations that were archived, and must publish none.
      const archive = await openArchive(db, { ...opened.brands, all: [] });
      const actor = { ...visit, ownerId: '', admin: operator() };
      await recordAudit(db, actor, { action: 'reportTaken', after: wanted });
      const lines = openReport({ db, archive }, visit, wanted);
      await (out ? save(lines, out) : pipeline(lines, process.stdout));
    });
  } catch (error) {
    if (error instanceof ApiProblem && error.errors)
      misuse(error.errors.map(({ path, message }) => `--${path}: ${message}`).join('\n'));
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new StartupError(`The report was not written: ${error.message}`);
  }
}
