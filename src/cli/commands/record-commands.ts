// The commands that work on the records. Each loads its code on demand, so that other commands do
// not wait for a database driver.
import { Argument, type Command } from 'commander';
import type { ReportName } from '#schemas/generated/api.ts';
import type { BrandOptions } from '../wiring/open-brand.ts';
import type { EraseOptions } from './erase-customer-data.ts';
import type { BackBookOptions } from './load-back-book.ts';
import type { KeyOptions } from './manage-keys.ts';
import type { ReportOptions } from './write-report.ts';

export const forOneBrand = (command: Command): Command =>
  command.option('--brand <id>', 'the default brand unless given');

export function addAdminCommand(program: Command): void {
  const load = (): Promise<typeof import('./change-permissions.ts')> =>
    import('./change-permissions.ts');
  const admin = program
    .command('admin')
    .description('manage what staff may do, where the built-in provider signs them in');

  forOneBrand(admin.command('grant <email> <permissions...>'))
    .description('give permissions, making the user if need be')
    .action(async (email: string, names: string[], options: BrandOptions) =>
      (await load()).grant(email, names, options),
    );
  forOneBrand(admin.command('revoke <email> [permissions...]'))
    .description('take these permissions away, or else all')
    .action(async (email: string, names: string[], options: BrandOptions) =>
      (await load()).revoke(email, names, options),
    );
  forOneBrand(admin.command('list'))
    .description('show who holds which permissions')
    .action(async (options: BrandOptions) => (await load()).list(options));
}

export function addKeysCommand(program: Command): void {
  const load = (): Promise<typeof import('./manage-keys.ts')> => import('./manage-keys.ts');
  const keys = program
    .command('keys')
    .description('manage the keys that partners call the API with');

  forOneBrand(keys.command('add'))
    .description('make a key, and show it this once')
    .requiredOption('--partner <name>', 'whose it is; customers and reports show this name')
    .requiredOption('--scope <scopes...>', 'any of quotes, events and reports')
    .option('--per-hour <calls>', 'its rate limit; 3600 unless given')
    .option('--whole-brand', 'tell it of every policy, and not only those that it sold')
    .action(async (options: KeyOptions) => (await load()).add(options));
  forOneBrand(keys.command('list'))
    .description("show each key's id and what it may do")
    .action(async (options: BrandOptions) => (await load()).list(options));
  forOneBrand(keys.command('revoke <id>'))
    .description('stop a key at once')
    .action(async (id: string, options: BrandOptions) => (await load()).revoke(id, options));
}

export function addBackBookCommand(program: Command): void {
  const command = program
    .command('back-book')
    .description(
      "load a CSV file or workbook of another system's customers, as quotes for them to retrieve",
    )
    .argument('<file>', 'with a reference, date of birth and postcode in each row')
    .option('--book <id>', "which of the brand's back-books, if it has several");
  forOneBrand(command).action(async (file: string, options: BackBookOptions) =>
    (await import('./load-back-book.ts')).loadBackBook(file, options),
  );
}

export function addBackupCommands(program: Command): void {
  program
    .command('export')
    .description('write the whole database to a file')
    .argument('<file>')
    .action(async (file: string) => (await import('./run-backup.ts')).runExport(file));
  program
    .command('import')
    .description('load an export into a database that has no customers yet')
    .argument('<file>')
    .action(async (file: string) => (await import('./run-backup.ts')).runImport(file));
}

export function addCustomerDataCommand(program: Command): void {
  const command = program
    .command('customer-data')
    .description('print everything held about one person, as JSON')
    .argument('<email>');
  forOneBrand(command).action(async (email: string, options: BrandOptions) =>
    (await import('./print-customer-data.ts')).printCustomerData(email, options),
  );
}

export function addEraseCommand(program: Command): void {
  const command = program
    .command('erase')
    .description('erase what need not be kept about one person, and say what must be')
    .argument('<email>')
    .option('--confirm', 'without this, it only says what it would do');
  forOneBrand(command).action(async (email: string, options: EraseOptions) =>
    (await import('./erase-customer-data.ts')).eraseCustomerData(email, options),
  );
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('write the premiums or the cover of some days as CSV')
    .addArgument(new Argument('<report>').choices(['premiums', 'cover']))
    .requiredOption('--from <date>', 'the first day, such as 2027-01-01')
    .requiredOption('--to <date>', 'the last day, which is included')
    .option('--partner <name>', 'only what this partner sold')
    .option('--out <file>', 'printed unless given');
  forOneBrand(command).action(async (report: ReportName, options: ReportOptions) =>
    (await import('./write-report.ts')).writeReport(report, options),
  );
}
