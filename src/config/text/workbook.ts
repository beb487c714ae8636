// An .xlsx file is a zip of XML parts. The usual readers give a formula's error as an empty cell,
// which in a table of rates is an open bound, so the few parts that hold values are read here.
import { posix } from 'node:path';
import AdmZip from 'adm-zip';
import { Unreadable, type Grid } from './grid.ts';
import { rowsIn, type Workbook } from './worksheet.ts';
import { damaged, readXml, type Attributes } from './xml.ts';

const mostUnpackedMegabytes = 256;

type Part = (path: string | undefined) => Buffer;

function unzip(bytes: Uint8Array): Part {
  const guarded = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch {
      throw new Unreadable(damaged);
    }
  };
  const entries = guarded(() => new AdmZip(Buffer.from(bytes)).getEntries());
  // A part that unpacks to more than it declares is refused as damaged.
  const size = entries.reduce((sum, { header }) => sum + header.size, 0);
  if (size > mostUnpackedMegabytes * 2 ** 20) {
    throw new Unreadable(
      `The workbook unpacks to more than ${mostUnpackedMegabytes} MB. Save the table by itself, or as CSV.`,
    );
  }
  return (path) => {
    const entry = entries.find(({ entryName }) => entryName === path);
    return entry ? guarded(() => entry.getData()) : Buffer.of();
  };
}

/** The attributes of each element, by its parent's name and its own: "sheets/sheet". */
function elementsOf(xml: Buffer): (path: string) => Attributes[] {
  const elements: { path: string; attributes: Attributes }[] = [];
  const open: string[] = [];
  Array.from(
    readXml(xml, {
      open(name, attributes) {
        elements.push({ path: `${open.at(-1)}/${name}`, attributes });
        open.push(name);
      },
      close: () => open.pop(),
    }),
  );
  return (path) => elements.flatMap((each) => (each.path === path ? [each.attributes] : []));
}

function sharedStrings(xml: Buffer): string[] {
  const strings: string[] = [];
  let [text, isPhonetic] = ['', false];
  Array.from(
    readXml(xml, {
      open: (name) => (isPhonetic ||= name === 'rPh'),
      close(name, content) {
        if (name === 't' && !isPhonetic) text += content;
        if (name !== 'si') return;
        strings.push(text);
        [text, isPhonetic] = ['', false];
      },
    }),
  );
  return strings;
}

/** The formats that a workbook names only by number, as far as they show a date. */
const builtInDates = ['14', '15', '16', '17', '22'];

function numberFormats(xml: Buffer): string[] {
  const styles = elementsOf(xml);
  const codes = new Map(styles('numFmts/numFmt').map((each) => [each.numFmtId, each.formatCode]));
  return styles('cellXfs/xf').map(
    ({ numFmtId = '' }) => codes.get(numFmtId) ?? (builtInDates.includes(numFmtId) ? 'dmy' : ''),
  );
}

const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

export function openWorkbook(bytes: Uint8Array): Grid[] {
  const part = unzip(bytes);
  const book = elementsOf(part('xl/workbook.xml'));
  const sheets = book('sheets/sheet');
  if (sheets.length === 0)
    throw new Unreadable('This is not an .xlsx workbook. Save it as one, or as CSV.');

  const links = elementsOf(part('xl/_rels/workbook.xml.rels'))('Relationships/Relationship');
  const linked = (isWanted: (link: Attributes) => boolean): Buffer =>
    part(posix.resolve('/xl', links.find(isWanted)?.Target ?? '').slice(1));
  const workbook: Workbook = {
    strings: sharedStrings(linked(({ Type = '' }) => Type.endsWith('/sharedStrings'))),
    formats: numberFormats(linked(({ Type = '' }) => Type.endsWith('/styles'))),
    dayNought: isOn(book('workbook/workbookPr')[0]?.date1904) ? '1904-01-01' : '1899-12-30',
    isUncalculated: isOn(book('workbook/calcPr')[0]?.fullCalcOnLoad),
  };

  return sheets.map(({ name = '', state = 'visible', 'r:id': id }): Grid => {
    const rows = () =>
      rowsIn(
        linked(({ Id }) => Id === id),
        workbook,
      );
    return {
      name,
      hidden: state !== 'visible',
      *headings(count) {
        for (const row of rows()) {
          if (row.line > count) return;
          yield row;
        }
      },
      *rowsFrom(header) {
        for (const row of rows()) if (row.line >= header.line) yield row;
      },
    };
  });
}
