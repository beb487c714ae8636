import { referenceColumn } from '#config/back-book-columns.ts';
import type { SheetRow } from '#config/text/sheet.ts';
import { tidyCell } from '#config/text/written-cell.ts';
import { voiceOf } from '#domain/product.ts';
import { answerFor } from '#domain/proposal/state/disclosure.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { wordingOf } from '#renderer/engine/index.ts';
import { referenceKey } from '../proposals/reference.ts';
import { readForm, type Holder } from '../retrieval/holder.ts';
import { holderPaths, type Column } from './headings.ts';
import { prefill, type Answer, type Loading } from './prefill.ts';
import { readCell, spreadsheetDamage } from './read-cell.ts';
import type { Remark } from './remarks.ts';

/** One row of a back-book, ready to store. */
export interface Customer extends Holder {
  line: number;
  externalReference: string;
  state: ProposalState;
}

/** Of the values that a cell could mean, the only one that its question would take. */
function readAnswer(loading: Loading, column: Column, text: string): Answer | { fault: string } {
  const { product, visit } = loading;
  const wording = wordingOf(column.question, voiceOf(product, visit.translate));
  const reading = readCell(text, column.question.input, wording);
  if ('fault' in reading) return reading;
  const all = reading.values.map((value) => ({ ...column, value }));
  const possible = all.length > 1 ? all.filter((each) => prefill(loading, [each]).state) : all;
  if (possible.length <= 1) return possible[0] ?? { ...column, value: reading.values.at(-1) };
  const meanings = possible.map(({ value }) => String(value)).join(' or ');
  return { fault: `This could be ${meanings}. Write the one that is meant in full.` };
}

/** A postcode on its own is not an address, and is no fault either. */
function withoutLonePostcodes(answers: readonly Answer[]): Answer[] {
  return answers.filter(
    ({ path, question }) =>
      path !== `${question.dottedName}.postalCode` ||
      answers.some((other) => other.question === question && other.path !== path),
  );
}

export function readRow(
  loading: Loading,
  columns: readonly Column[],
  { line, cells }: SheetRow,
): { customer?: Customer; remarks: Remark[] } {
  const { visit, book, product } = loading;
  const textUnder = (heading: string): string => tidyCell(cells[heading] ?? '');
  const about = (heading: string, fault: string): string =>
    `${heading} is ${textUnder(heading) ? JSON.stringify(textUnder(heading)) : 'empty'}. ${fault}`;
  // By heading. A cell's first fault is the cause of any others.
  const faults = new Map<string, string>();
  const refuse = (heading: string, fault: string | undefined): void => {
    if (fault && !faults.has(heading)) faults.set(heading, fault.replace(/\b$/, '.'));
  };

  const reference = textUnder(referenceColumn);
  refuse(referenceColumn, spreadsheetDamage(reference));
  if (!referenceKey(reference)) refuse(referenceColumn, 'Every row needs a reference.');
  const answers: Answer[] = [];
  for (const column of columns.filter(({ heading }) => textUnder(heading))) {
    const text = textUnder(column.heading);
    const answer = readAnswer(loading, column, text);
    if ('fault' in answer) refuse(column.heading, answer.fault);
    else answers.push(answer);
  }

  // The page's own form reads these, so whatever is loaded can be typed there.
  const typed = Object.entries(holderPaths(product)).map(([field, path]) => [
    field,
    answers.find((answer) => answer.path === path)?.value,
  ]);
  const details = readForm(visit, book.form, {
    ...Object.fromEntries(typed),
    [referenceColumn]: reference,
  });
  for (const { path, code, message } of details.errors) {
    refuse(path, code === 'required' ? 'Every row needs one.' : message);
  }

  const given = withoutLonePostcodes(answers);
  const { state, errors } = prefill(loading, given);
  for (const { path, message } of errors) {
    refuse(columns.find((column) => column.path === path)?.heading ?? path, message);
  }

  const { externalReference, dateOfBirth, postalCode } = details.data;
  if (!state || faults.size > 0) {
    return {
      remarks: [...faults].map(([heading, fault]) => ({
        line,
        severity: 'error',
        message: about(heading, fault),
      })),
    };
  }
  const dropped = given.filter(({ path }) => answerFor(state.disclosure, path) === undefined);
  return {
    customer: {
      line,
      externalReference: String(externalReference),
      dateOfBirth: String(dateOfBirth),
      postalCode: String(postalCode),
      state,
    },
    remarks: dropped.map(({ heading }) => ({
      line,
      severity: 'warning',
      message: about(
        heading,
        "The row's other answers do not lead to that question, so it is left out.",
      ),
    })),
  };
}
