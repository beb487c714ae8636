import type { Command } from 'commander';
import type { BrandOptions } from '../wiring/open-brand.ts';

export function addCustomerDataCommand(program: Command): void {
  const command = program
    .command('customer-data')
    .description('print everything held about one person, as JSON')
    .argument('<email>')
    .option('--brand <id>', 'the default brand unless given');
  // Loaded on demand, so that other commands do not wait for a database driver.
  command.action(async (email: string, options: BrandOptions) =>
    (await import('./print-customer-data.ts')).printCustomerData(command, email, options),
  );
}
