import { columnsOf, referenceColumn } from '#config/back-book-columns.ts';
import { nearest } from '#config/suggest.ts';
import type { Sheet } from '#config/text/sheet.ts';
import type { Product } from '#domain/product.ts';
import { columnKey } from '#foundation/column-key.ts';
import type { Question } from '#renderer/engine/index.ts';
import type { RetrievalRequest } from '#schemas/generated/api.ts';
import type { BackBook } from '#schemas/generated/config.ts';
import type { Remark } from './remarks.ts';

/** A column of the file, and the answer that it fills. */
export interface Column {
  heading: string;
  path: string;
  question: Question;
}

type Field = Exclude<keyof RetrievalRequest, 'brand' | 'backBookId'>;

/** The answers that the date of birth and postcode columns fill. */
export function holderPaths({ definition }: Product): Record<'dateOfBirth' | 'postalCode', string> {
  const { roles } = definition.settings;
  return { dateOfBirth: roles.dateOfBirth, postalCode: `${roles.address}.postalCode` };
}

/** The three columns that every file needs, each with the headings that stand for it. */
export function requiredColumns(product: Product, { columns }: BackBook): Record<Field, string[]> {
  const paths = holderPaths(product);
  const configured = (path: string): string[] => [path, ...(columns?.[path] ?? [])];
  const references = ['reference', 'ref', 'quote reference', 'policy reference', 'policy ref'];
  const policyNumbers = ['policy number', 'policy no', 'policy no.'];
  return {
    externalReference: [...configured(referenceColumn), ...references, ...policyNumbers],
    dateOfBirth: [...configured(paths.dateOfBirth), 'DOB', 'D.O.B.', 'D.O.B', 'birth date'],
    postalCode: [...configured(paths.postalCode), 'postcode'],
  };
}

/** Says which answer each column fills. One that fills none is a slip, or else none of our business. */
export function matchHeadings(
  product: Product,
  book: BackBook,
  sheet: Sheet,
): { columns: Column[]; remarks: Remark[] } {
  const [headings, line] = [sheet.columns.map(({ heading }) => heading), sheet.headerLine];
  const questions = columnsOf(product.questionnaire);
  const known = [
    ...Object.entries(holderPaths(product)),
    ...Object.entries(book.columns ?? {}).flatMap(([path, names]) =>
      names.map((name) => [name, path]),
    ),
    ...[...questions.keys()].map((path) => [path, path]),
  ].map(([name = '', path = '']) => ({ name, path, key: columnKey(name) }));
  const ignored = [referenceColumn, ...(book.ignoredColumns ?? [])].map(columnKey);

  const columns: Column[] = [];
  const remarks: Remark[] = [];
  for (const heading of headings.filter((each) => !ignored.includes(columnKey(each)))) {
    const path = known.find(({ key }) => key === columnKey(heading))?.path ?? '';
    const question = questions.get(path);
    const rival = columns.find((column) => column.path === path);
    const slip = nearest(
      columnKey(heading),
      known.map(({ key }) => key),
    );
    if (rival) {
      const message = `The columns "${rival.heading}" and "${heading}" both give ${path}. Remove one.`;
      remarks.push({ line, severity: 'error', message });
    } else if (question) {
      columns.push({ heading, path, question });
    } else if (slip) {
      const meant = known.find(({ key }) => key === slip)?.name;
      const message = `The column "${heading}" is not known. Did you mean "${meant}"? If not, add it to the back-book's "ignoredColumns".`;
      remarks.push({ line, severity: 'error', message });
    } else {
      const message = `The column "${heading}" fills no question, so it is left out.`;
      remarks.push({ line, severity: 'warning', message });
    }
  }
  return { columns, remarks };
}
