import type { Command } from 'commander';
import type { BrandOptions } from '../wiring/open-brand.ts';

// Loaded on demand, so that other commands do not wait for a database driver.
const load = (): Promise<typeof import('./change-permissions.ts')> =>
  import('./change-permissions.ts');

export function addAdminCommand(program: Command): void {
  const admin = program
    .command('admin')
    .description('manage what staff may do, where the built-in provider signs them in');
  const add = (name: string, description: string): Command =>
    admin
      .command(name)
      .description(description)
      .option('--brand <id>', 'the default brand unless given');

  const grant = add(
    'grant <email> <permissions...>',
    'give permissions, making the user if need be',
  );
  grant.action(async (email: string, names: string[], options: BrandOptions) =>
    (await load()).grant(grant, email, names, options),
  );
  const revoke = add('revoke <email> [permissions...]', 'take these permissions away, or else all');
  revoke.action(async (email: string, names: string[], options: BrandOptions) =>
    (await load()).revoke(revoke, email, names, options),
  );
  const list = add('list', 'show who holds which permissions');
  list.action(async (options: BrandOptions) => (await load()).list(list, options));
}
