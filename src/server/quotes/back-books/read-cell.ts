// Turns a cell into what a person would have typed or chosen. The engine then judges it.
import { lostValue } from '#config/text/written-cell.ts';
import { columnKey } from '#foundation/column-key.ts';
import { optionNamed, optionsOf } from '#renderer/widgets/index.ts';
import type { Input, InputType, QuestionWording } from '#schemas/generated/config.ts';
import { readWrittenDate, readWrittenMonth, type DateReading } from './written-date.ts';

/** Each value that the cell could mean. */
export type CellReading = { values: unknown[] } | { fault: string };

type Reader = (text: string, input: Input, wording: QuestionWording) => CellReading;

const fromDates = (reading: DateReading): CellReading =>
  'dates' in reading ? { values: reading.dates } : reading;

const readDate: Reader = (text) => fromDates(readWrittenDate(text));

const readYesNo: Reader = (text) => {
  if (/^(y|yes|true|1)$/i.test(text)) return { values: [true] };
  return /^(n|no|false|0)$/i.test(text) ? { values: [false] } : { fault: 'Write yes or no.' };
};

/** By its stored value, or else by the words that the customer sees. */
const readOption: Reader = (text, input, { options = {} }) => {
  const isWritten = (name: unknown): boolean => columnKey(String(name)) === columnKey(text);
  const stored = [...optionsOf(input), ...Object.keys(options)].find(isWritten);
  const worded = Object.keys(options).filter((value) => isWritten(options[value]));
  if (stored !== undefined) return { values: [stored] };
  return { values: worded.length > 0 ? worded : [text] };
};

/** An option's own words may hold a comma, so commas divide a cell only when nothing else will do. */
const readTicks: Reader = (text, input, wording) => {
  const optionsIn = (part: string): unknown[] => {
    const reading = readOption(part, input, wording);
    return 'values' in reading ? reading.values : [];
  };
  const isOption = (part: string): boolean =>
    optionsIn(part).some((value) => optionNamed(input, value) !== undefined);
  const parts = text
    .split(/[;|]/)
    .flatMap((part) => (isOption(part.trim()) ? [part] : part.split(',')))
    .map((part) => part.trim())
    .filter(Boolean);
  const unknown = parts.find((part) => !isOption(part) || optionsIn(part).length > 1);
  if (unknown === undefined) return { values: [parts.flatMap(optionsIn)] };
  return {
    fault: `"${unknown}" is not one of ${optionsOf(input).join(', ')}. Put ; between options.`,
  };
};

/** 8.000E+03 has every digit of 8000, where 8E+03 may have been rounded. */
const readNumber: Reader = (text) => {
  const [, decimals = '', power] = /^\d\.(\d+)E\+(\d+)$/i.exec(text) ?? [];
  return { values: [decimals.length >= Number(power) ? Number(text) : text] };
};

const readers: Partial<Record<InputType, Reader>> = {
  date: readDate,
  startDate: readDate,
  monthYear: (text) => fromDates(readWrittenMonth(text)),
  number: readNumber,
  yesNo: readYesNo,
  checkbox: readYesNo,
  choice: readOption,
  cascadingChoice: readOption,
  multiChoice: readTicks,
};

export function spreadsheetDamage(text: string): string | undefined {
  if (/^\d([.,]\d+)?E\+\d+$/i.test(text)) {
    return 'A spreadsheet has rounded this number. Export the file again with the column as text.';
  }
  return lostValue(text);
}

export function readCell(text: string, input: Input, wording: QuestionWording): CellReading {
  const reading = readers[input.type]?.(text, input, wording) ?? { values: [text] };
  const isUnderstood = 'values' in reading && !reading.values.includes(text);
  const fault = isUnderstood ? undefined : spreadsheetDamage(text);
  return fault ? { fault } : reading;
}
