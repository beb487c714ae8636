import { InvalidArgumentError, type Command } from 'commander';
import { diffConfigurations } from '#authoring/diff/diff.ts';
import type { Sampling } from '#authoring/diff/sample.ts';
import { failuresOf, thresholds, type Limits } from '#authoring/diff/thresholds.ts';
import { loadWithExamples } from '#authoring/examples/load-with-examples.ts';
import { diffFormats } from '#authoring/output/diff-formats.ts';
import { collate, formatFindings } from '#config/findings.ts';
import type { BookedTerm } from '#domain/renewal/book.ts';
import { isLocalDate } from '#foundation/calendar.ts';
import { formatOption, requireFolder } from './check.ts';

interface Options extends Sampling, Limits {
  format: keyof typeof diffFormats;
  book?: string | true;
}

const largestPopulation = 20_000;

function readLimit(text: string): number {
  if (!/^\d+(\.\d+)?%?$/.test(text))
    throw new InvalidArgumentError('Use a number, such as 0 or 2.5.');
  return Number.parseFloat(text);
}

function readSize(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= largestPopulation) return Number(text);
  throw new InvalidArgumentError(`Use a whole number up to ${largestPopulation}.`);
}

function readDay(text: string): string {
  if (isLocalDate(text)) return text;
  throw new InvalidArgumentError('Use a day such as 2027-03-31.');
}

async function bookOf({ book, today }: Options): Promise<BookedTerm[] | undefined> {
  if (book === undefined) return undefined;
  // The database's code is loaded only when it is needed.
  const { readBook } = await import('../run-backup.ts');
  return readBook(book === true ? undefined : book, today ? new Date(today) : new Date());
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command('diff')
    .description('show what a change to the configuration does to customers')
    .argument('<old>', 'the folder of brands before the change')
    .argument('<new>', 'the folder of brands after it')
    .addOption(formatOption(diffFormats))
    .option('--population <size>', 'customers to generate for each product', readSize, 250)
    .option('--rows <count>', 'the most changed rows to make a customer for', readSize, 500)
    .option('--book [export]', 'also renew the real policies in an export, or else in the database')
    .option('--seed <text>', 'another seed gives other customers', '1')
    .option('--today <date>', "the day they quote; the latest example's unless given", readDay);
  for (const { flag, unit, what } of Object.values(thresholds)) {
    command.option(`${flag} <${unit}>`, `fail if ${what} is above this`, readLimit);
  }

  command.action(async (oldFolder: string, newFolder: string, options: Options) => {
    requireFolder(command, oldFolder);
    requireFolder(command, newFolder);
    const before = await loadWithExamples(oldFolder);
    const after = await loadWithExamples(newFolder);
    const findings = collate([...before.findings, ...after.findings]);
    if (findings.length > 0) console.error(formatFindings(findings));
    if (!before.configuration || !after.configuration) {
      console.error('\nNothing was compared. Mend these errors, then try again.');
      process.exitCode = 1;
      return;
    }
    const diff = diffConfigurations(
      before.configuration,
      after.configuration,
      before.examples,
      options,
      await bookOf(options),
    );
    const failures = failuresOf(diff, options);
    console.log(diffFormats[options.format]({ ...diff, failures }));
    if (failures.length > 0) process.exitCode = 1;
  });
}
