// Numbers as people and spreadsheets write them: 1.5, 1,5, £1,200.00, 15% or 6E+00.
import { withoutNoise } from './worksheet.ts';

type Mark = '.' | ',';

const marks: Mark[] = ['.', ','];

const frame = /^([+−-]?) ?(£?) ?([+−-]?)([\d.,][\d.,' ’]*?)(?:e([+-]?\d{1,3}))? ?([%£]?)$/i;

const digitsBy = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,' ’]\d{3})+)(?:\.(\d+))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.' ’]\d{3})+)(?:,(\d+))?$/,
};

function readWith(text: string, mark: Mark): number | undefined {
  const [, before, pound, after, digits = '', power = '0', unit] = frame.exec(text) ?? [];
  const [, whole, decimals = '0'] = (digits && digitsBy[mark].exec(digits)) || [];
  if (whole === undefined || (before && after) || (pound && unit)) return undefined;
  const sign = /[−-]/.test(`${before}${after}`) ? '-' : '';
  const exponent = Number(power) - (unit === '%' ? 2 : 0);
  const number = Number(`${sign}0${whole.replace(/\D/g, '')}.${decimals}e${exponent}`);
  return Number.isFinite(number) ? withoutNoise(number) + 0 : undefined;
}

export function isNumber(text: string): boolean {
  return marks.some((mark) => readWith(text, mark) !== undefined);
}

/** The decimal marks of the cells that can be read in only one way. */
function marksShownBy(cells: Iterable<string>): Mark[] {
  const shown = new Set<Mark>();
  for (const cell of cells) {
    if (!/[.,]/.test(cell)) continue;
    const [mark, other] = marks.filter((each) => readWith(cell, each) !== undefined);
    if (mark && !other) shown.add(mark);
  }
  return marks.filter((mark) => shown.has(mark));
}

/** Gives each number that a cell could mean: none, one, or two for a 1,200 that is left in doubt. */
export type NumberReader = (text: string) => number[];

/** `cells` are all those of a file that should hold numbers. A workbook has no delimiter. */
export function numberReader(cells: Iterable<string>, delimiter: string | undefined): NumberReader {
  const shown = marksShownBy(cells);
  const marksFor = (text: string): Mark[] => {
    // A workbook's own numbers always have a point.
    if (!delimiter && !text.includes(',')) return ['.'];
    if (shown.length > 0) return shown;
    return delimiter === ';' || (!delimiter && !text.includes('£')) ? marks : ['.'];
  };
  return (text) => {
    const readings = (by: Mark[]): number[] => [
      ...new Set(by.flatMap((mark) => readWith(text, mark) ?? [])),
    ];
    const all = readings(marks);
    return all.length > 1 ? readings(marksFor(text)) : all;
  };
}
