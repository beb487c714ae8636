// What a translator has changed in a sheet, and whatever is wrong with it.
import { errorAt, type Finding } from '#config/findings.ts';
import type { Rule } from '#config/rules.ts';
import { notA } from '#config/suggest.ts';
import { tableLimits } from '#config/tables/limits.ts';
import { readSheet, type SheetColumn } from '#config/text/sheet.ts';
import { lostValue, tidyCell } from '#config/text/written-cell.ts';
import { columnKey } from '#foundation/column-key.ts';
import { lostPlaceholders } from '#foundation/placeholders.ts';
import { fromCell, linesOf, textOf, type Line } from './cells.ts';
import type { WordingRow } from './rows.ts';

export interface TextChange {
  line: Line;
  language: string;
  text: string;
}

/** Saved in a Windows encoding, ŵ comes back as ? or as w. */
function hasLostLetters(text: string, old: string, keepsAccents: boolean): boolean {
  const isLost = (letter: string, at: number): boolean =>
    letter > '\u00ff' && (text[at] === '?' || !keepsAccents);
  const letters = old.split('');
  return (
    text.length === old.length && letters.every((each, at) => each === text[at] || isLost(each, at))
  );
}

/** A spreadsheet's reader trims a cell, and a translator may wrap one. */
function laidOutAs(old: string, text: string, isPage: boolean): string {
  const body = isPage || old.includes('\n') ? text : text.replace(/\s*\n\s*/g, ' ');
  return old ? (/^\s*/.exec(old)?.[0] ?? '') + body + old.slice(old.trimEnd().length) : body;
}

export function readChanges(
  file: string,
  bytes: Uint8Array,
  rows: readonly WordingRow[],
  languages: readonly string[],
): { changes: TextChange[]; findings: Finding[] } {
  const sheet = readSheet(bytes, { required: ['key'] }, tableLimits);
  const findings = sheet.problems.map(({ line, column = 1, message }) =>
    errorAt({ file, line, column }, 'invalid-table', message),
  );
  const refuse = (line: number, column: number, rule: Rule, message: string): void =>
    void findings.push(errorAt({ file, line, column }, rule, message));

  const columns = new Map<string, SheetColumn>();
  for (const column of sheet.columns) {
    const { heading, number } = column;
    const language = languages.find((each) => columnKey(each) === columnKey(heading));
    if (language) columns.set(language, column);
    else if (/^[a-z]{2}(-[a-z]{2})?$/i.test(heading)) {
      refuse(
        sheet.headerLine,
        number,
        'invalid-table',
        `"${heading}" is not among this brand's "languages". Add it to brand.json first.`,
      );
    }
  }
  if (columns.size === 0 && findings.length === 0) {
    refuse(
      sheet.headerLine,
      1,
      'invalid-table',
      `No column is headed with a language: ${languages.join(', ')}.`,
    );
  }

  const known = new Map(linesOf(rows).map((line) => [line.name, line]));
  const keys = sheet.columns.find(({ heading }) => heading === 'key');
  const keepsAccents = sheet.columns.some(({ cells }) =>
    cells.some((cell) => /[\u0100-\u0177]/.test(cell)),
  );
  const changes = new Map<string, TextChange>();
  let wrapped = 0;
  for (const [index, at] of sheet.lines.entries()) {
    // A cell of several lines is still one row to a spreadsheet.
    const row = `Row ${at - wrapped}`;
    if (sheet.delimiter)
      wrapped +=
        sheet.columns
          .map(({ cells }) => cells[index])
          .join('')
          .split('\n').length - 1;
    const name = tidyCell(keys?.cells[index] ?? '');
    const line = known.get(name);
    if (!line) {
      refuse(
        at,
        keys?.number ?? 1,
        'unknown-entry',
        `${row}: ${notA(name, 'the key of a text', known.keys())}`,
      );
      continue;
    }
    for (const [language, { cells, number }] of columns) {
      const [cell = '', old] = [cells[index], textOf(line, language)];
      const text = fromCell(cell).trim().normalize();
      if (!tidyCell(text) || tidyCell(text) === tidyCell(old.normalize())) continue;
      const lost = lostPlaceholders(old || textOf(line, languages[0] ?? ''), text);
      const earlier = changes.get(`${language} ${name}`);
      const change = { line, language, text: laidOutAs(old, text, line.row.key[0] === 'content') };
      const fault =
        lostValue(cell) ??
        (/[^\P{Cc}\s]/u.test(text) ? 'It has a control character. Type it again.' : undefined) ??
        (hasLostLetters(text, old.trim(), keepsAccents) &&
          'A letter has lost its accent. Save the sheet as CSV UTF-8.');
      const where = `${row}, ${name} in "${language}"`;
      if (fault) refuse(at, number, 'invalid-table', `${where}: ${fault}`);
      else if (lost.length > 0) {
        refuse(
          at,
          number,
          'lost-placeholder',
          `${where}: The placeholder ${lost.join(' and ')} is missing. Put it back as it was written.`,
        );
      } else if (earlier && earlier.text !== change.text) {
        refuse(
          at,
          number,
          'duplicate-name',
          `${where}: An earlier row has other words for this. Keep one.`,
        );
      } else changes.set(`${language} ${name}`, change);
    }
  }
  return { changes: [...changes.values()], findings };
}
