// The one way to a report, for the API, the command and the admin's screen.
import { Readable } from 'node:stream';
import { byteOrderMark, csvLines } from '#config/text/write-csv.ts';
import { addDays, isLocalDate, type LocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { FieldError, ReportRange, ReportRequest } from '#schemas/generated/api.ts';
import { ApiProblem, type Services, type Visit } from '#server/platform/index.ts';
import { cover, premiums, type Place, type Report } from './columns.ts';
import { recordHistory } from './record.ts';

type Records = Pick<Services, 'archive' | 'db'>;

/** `partner` keeps it to the business that one partner sold. */
export type Wanted = ReportRequest & { partner?: string };

const pageSize = 1000;

export function checkRange({ translate }: Visit, range: ReportRange): void {
  const fault = (path: string, code: string): FieldError[] => [
    { path, code, message: translate(`reports.errors.${code}`) },
  ];
  const errors = (['from', 'to'] as const).flatMap((end) =>
    isLocalDate(range[end]) ? [] : fault(end, 'notADate'),
  );
  if (errors.length === 0 && range.to < range.from) errors.push(...fault('to', 'reversed'));
  if (errors.length > 0) throw new ApiProblem(400, 'invalid-request', errors);
}

/** People ask for the years 1 to 9999 when they mean everything, and dates misbehave at those ends. */
const tamed = (day: LocalDate): LocalDate => ['1970-01-01', day, '9998-12-31'].toSorted()[1] ?? day;

const inPounds = (pence: number): string => (pence / 100).toFixed(2);

/** Each page is a query of its own, so a slow reader holds no connection. */
async function* linesOf<Row extends Place>(
  { read, columns }: Report<Row>,
  records: Records,
  visit: Visit,
  { from, to, partner }: Wanted,
): AsyncGenerator<string> {
  const { id: brand, settings } = visit.brand;
  const { timeZone } = settings.formats;
  const before = startOfDay(addDays(tamed(to), 1), timeZone);
  const cells = Object.values(columns);
  await recordHistory(records, visit);
  // The headings wait for the first page, so that a failure there is still an error reply.
  let opening = byteOrderMark + csvLines([Object.keys(columns)]);
  let after: Place | undefined = { at: startOfDay(tamed(from), timeZone), id: 0 };
  while (after) {
    const rows: Row[] = await read(records.db, { brand, partner, after, before, size: pageSize });
    const table = rows.map((row) => cells.map((cell) => cell(row, timeZone)));
    yield opening + csvLines(table, inPounds);
    opening = '';
    after = rows[pageSize - 1];
  }
}

/** It reads no faster than it is read, stops when it is destroyed, and fails rather than end early. */
export function openReport(records: Records, visit: Visit, wanted: Wanted): Readable {
  checkRange(visit, wanted);
  const lines =
    wanted.report === 'cover'
      ? linesOf(cover, records, visit, wanted)
      : linesOf(premiums, records, visit, wanted);
  return Readable.from(lines, { objectMode: false });
}
