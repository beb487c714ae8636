import type { Command } from 'commander';

// Loaded on demand, so that other commands do not wait for a database driver.
const commands = (): Promise<typeof import('./run-backup.ts')> => import('./run-backup.ts');

export function addBackupCommands(program: Command): void {
  program
    .command('export')
    .description('write the whole database to a file')
    .argument('<file>')
    .action(async (file: string) => (await commands()).runExport(file));
  program
    .command('import')
    .description('load an export into a database that has no customers yet')
    .argument('<file>')
    .action(async (file: string) => (await commands()).runImport(file));
}
