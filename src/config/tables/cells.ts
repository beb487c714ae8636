// A cell that cannot mean what its column means is an error, and never falls through to another price.
import type { ValidateFunction } from 'ajv';
import { isLocalDate } from '#foundation/calendar.ts';
import { kept } from '#foundation/memo.ts';
import { keyText } from '#renderer/engine/index.ts';
import type { Scalar } from '#schemas/generated/config.ts';
import { describeValueError } from '../language/plain-words.ts';
import { isSlip, quoted } from '../suggest.ts';
import type { Sheet, SheetColumn, SheetProblem } from '../text/sheet.ts';
import { lostValue, tidyCell } from '../text/written-cell.ts';
import { numberReader, type NumberReader } from '../text/written-number.ts';

/** What a column holds, going by how it is used and declared. With no type, it holds text. */
export interface Meaning {
  type?: 'number' | 'boolean' | 'date';
  /** The words that it is compared with. It may hold them whatever its type. */
  words: Set<string>;
  /** The price is multiplied by it, or it is added to the price, with no arithmetic between. */
  step?: 'factor' | 'add';
  mayBeEmpty?: boolean;
  validate?: ValidateFunction;
}

type Cell = Scalar | null;

type Reading = Cell | { fault: string };

const mostFactor = 1000;

const truths = new Map(
  Object.entries({
    TRUE: true,
    YES: true,
    Y: true,
    1: true,
    FALSE: false,
    NO: false,
    N: false,
    0: false,
  }),
);

function asNumber(text: string, { step, words }: Meaning, readNumber: NumberReader): Reading {
  const [number, other] = readNumber(text);
  if (number === undefined) {
    const allowed = words.size > 0 ? `, or ${quoted([...words].slice(0, 8), 'disjunction')}` : '';
    return { fault: `This column holds numbers${allowed}.` };
  }
  if (other !== undefined) {
    const [less, more] = [number, other].sort((a, b) => Math.abs(a) - Math.abs(b));
    return {
      fault: `It could mean ${less} or ${more}. Write it with another decimal place, or with no separator.`,
    };
  }
  if (step === 'add' && text.includes('£')) {
    return {
      fault: 'This column is added as pence. Write pence, or multiply it by 100 in the tariff.',
    };
  }
  const isFactor = number > 0 && number <= mostFactor;
  return step !== 'factor' || isFactor
    ? number
    : { fault: `A factor is more than 0, and at most ${mostFactor}.` };
}

function cellReader(meaning: Meaning, readNumber: NumberReader): (cell: string) => Reading {
  const { type, words, validate, mayBeEmpty } = meaning;
  const spellings = new Map([...words].map((word) => [keyText(word), word]));
  // Only so many can be compared with every cell. Beyond that they are codes rather than words.
  const slipsOf = validate || words.size > 200 ? [] : [...words];

  const understand = (cell: string, text: string): Reading => {
    const word = words.has(cell) ? cell : spellings.get(keyText(text));
    if (word !== undefined) return word;
    if (type === 'number') return asNumber(text, meaning, readNumber);
    if (type === 'boolean') return truths.get(text.toUpperCase()) ?? { fault: 'Write yes or no.' };
    if (type === 'date') return isLocalDate(text) ? text : { fault: 'Write a date as 2027-03-31.' };
    const meant = slipsOf.find((each) => isSlip(text, each));
    if (!meant) return text === cell.replace(/\s+/g, ' ') ? cell : text;
    return { fault: `Did you mean "${meant}"? If not, declare this column's words in an "enum".` };
  };

  return (cell) => {
    const text = tidyCell(cell);
    if (!text) return mayBeEmpty ? null : { fault: 'Every row needs one.' };
    const lost = lostValue(text);
    const value = lost ? { fault: lost } : understand(cell, text);
    if (typeof value === 'object' || !validate || validate(value)) return value;
    const error = validate.errors?.at(-1);
    const schema = error && (error.params.limit ?? Object.values(error.params)[0]);
    return { fault: error ? describeValueError({ ...error, schema, data: value }) : '' };
  };
}

/** The cells of each of these columns. One that is empty or at fault is null. */
export function readCells(
  { lines, delimiter }: Sheet,
  meanings: ReadonlyMap<SheetColumn, Meaning>,
  problems: SheetProblem[],
): Map<SheetColumn, Cell[]> {
  const numeric = [...meanings].flatMap(([{ cells }, { type }]) =>
    type === 'number' ? [...new Set(cells)].map(tidyCell) : [],
  );
  const readNumber = numberReader(numeric, delimiter);
  const read = ({ heading, number: column, cells }: SheetColumn, meaning: Meaning): Cell[] => {
    // Each distinct text is read once, and its rows share the result.
    const [known, readCell] = [new Map<string, Reading>(), cellReader(meaning, readNumber)];
    return cells.map((cell, row) => {
      const reading = kept(known, cell, readCell);
      if (reading === null || typeof reading !== 'object') return reading;
      const message = `"${heading}" is ${cell ? `"${cell}"` : 'empty'}. ${reading.fault}`;
      problems.push({ line: lines[row] ?? 1, column, message });
      return null;
    });
  };
  return new Map([...meanings].map(([column, meaning]) => [column, read(column, meaning)]));
}
