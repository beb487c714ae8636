import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { languagesOf, merged } from '#authoring/editing/documents.ts';
import { EditError } from '#authoring/editing/operations.ts';
import { everyStack, openSession, type Session, type Stack } from '#authoring/editing/session.ts';
import { linesOf, toSheet } from '#authoring/sheets/cells.ts';
import { readChanges } from '#authoring/sheets/read-changes.ts';
import { rowsOf } from '#authoring/sheets/rows.ts';
import { writeChanges } from '#authoring/sheets/write-changes.ts';
import { displayPath, formatFindings } from '#config/findings.ts';
import { notA, quoted } from '#config/suggest.ts';
import { requireFolder } from './check.ts';

interface Options {
  config: string;
  brand?: string;
}

const texts = (count: number): string => `${count} text${count === 1 ? '' : 's'}`;

async function exportSheet(file: string, _session: Session, stack: Stack): Promise<void> {
  if (/\.xlsx?$/i.test(file)) throw new EditError('The sheet is CSV, so end its name with .csv.');
  const [rows, languages] = [rowsOf(stack), languagesOf(stack)];
  await writeFile(file, toSheet(rows, languages));
  console.log(`Wrote ${texts(linesOf(rows).length)} of ${stack.own.id} to ${file}.`);
}

async function importSheet(file: string, session: Session, stack: Stack): Promise<void> {
  const bytes = await readFile(file);
  const { changes, findings } = readChanges(
    resolve(file),
    bytes,
    rowsOf(stack),
    languagesOf(stack),
  );
  if (findings.length > 0) {
    console.error(
      `${formatFindings(findings)}\n\nNothing was changed. Mend these, then try again.`,
    );
    process.exitCode = 1;
    return;
  }
  const written = await writeChanges(session, stack, changes);
  const paths = written.map((each) => `\n  ${displayPath(join(session.root, each))}`).join('');
  console.log(paths ? `Changed ${texts(changes.length)} in:${paths}` : 'Nothing has changed.');
}

/** A base can be named too, but is never chosen unasked. */
function chooseLayer(stacks: Stack[], wanted: string | undefined): Stack {
  const brands = stacks.filter((stack) => !merged(stack, 'brand.json').abstract);
  const usual =
    brands.length === 1 ? brands[0] : brands.find((stack) => merged(stack, 'brand.json').default);
  const stack = wanted === undefined ? usual : stacks.find(({ own }) => own.id === wanted);
  const ids = stacks.map(({ own }) => own.id);
  if (!stack) {
    if (ids.length === 0) throw new EditError('There is no brand in this folder.');
    throw new EditError(
      wanted
        ? notA(wanted, 'a brand', ids)
        : `say which with --brand: ${quoted(ids, 'disjunction')}.`,
    );
  }
  const files = [stack.own, ...(stack.bases ?? [])].flatMap((folder) => folder.files);
  if (!stack.bases || files.some(({ format, data }) => format === 'json' && !data)) {
    throw new EditError(`A file of ${stack.own.id} cannot be read. "coverform check" says which.`);
  }
  return stack;
}

export function addWordingCommand(program: Command, defaultFolder: string): void {
  const wording = program
    .command('wording')
    .description("exchange a brand's words with translators");
  for (const [name, description, work] of [
    ['export', 'write every text to a CSV file, with a column for each language', exportSheet],
    ['import', "put the texts that a sheet changes into the brand's own files", importSheet],
  ] as const) {
    const command = wording
      .command(name)
      .description(description)
      .argument('<file>', 'the sheet')
      .option('--brand <id>', 'needed unless one brand is the default')
      .option('--config <dir>', 'the folder that holds the brands', defaultFolder);
    command.action(async (file: string, { config, brand }: Options) => {
      requireFolder(command, config);
      try {
        const session = await openSession(resolve(config));
        await work(file, session, chooseLayer(await everyStack(session), brand));
      } catch (error) {
        if (!(error instanceof EditError || (error instanceof Error && 'syscall' in error)))
          throw error;
        command.error(`error: ${error.message}`, { exitCode: 2 });
      }
    });
  }
}
