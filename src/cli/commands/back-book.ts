import type { Command } from 'commander';
import type { BrandOptions } from '../wiring/open-brand.ts';

export interface BackBookOptions extends BrandOptions {
  book?: string;
}

export function addBackBookCommand(program: Command): void {
  const command = program
    .command('back-book')
    .description("load a CSV file of another system's customers, as quotes for them to retrieve")
    .argument('<file>', 'with a reference, date of birth and postcode in each row')
    .option('--book <id>', "which of the brand's back-books, if it has several")
    .option('--brand <id>', 'the default brand unless given');
  // Loaded on demand, so that other commands do not wait for a database driver.
  command.action(async (file: string, options: BackBookOptions) =>
    (await import('./load-back-book.ts')).loadBackBook(command, file, options),
  );
}
