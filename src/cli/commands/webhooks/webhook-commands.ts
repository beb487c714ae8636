import type { Command } from 'commander';
import type { BrandOptions } from '../../wiring/open-brand.ts';
import { forOneBrand } from '../record-commands.ts';
import type { EndpointOptions } from './manage-endpoints.ts';

const load = (): Promise<typeof import('./manage-endpoints.ts')> => import('./manage-endpoints.ts');

export function addWebhooksCommand(program: Command): void {
  const webhooks = program
    .command('webhooks')
    .description('manage the endpoints that events are pushed to');
  const action = (name: string, description: string): Command =>
    forOneBrand(webhooks.command(name).description(description));

  action('add <url>', 'send events to this address from now on, and show its secret')
    .requiredOption('--partner <name>', 'whose it is, as named on their keys')
    .option('--whole-brand', 'tell it of every policy, and not only of those that the partner sold')
    .action(async (url: string, options: EndpointOptions) => (await load()).add(url, options));

  action('list', 'show each endpoint, and how delivery stands').action(
    async (options: BrandOptions) => (await load()).list(options),
  );

  action('remove <endpoint>', 'send it nothing more').action(
    async (id: string, options: BrandOptions) => (await load()).remove(id, options),
  );

  action('replay <endpoint> <from>', "send again from an event's id, or a date").action(
    async (id: string, from: string, options: BrandOptions) =>
      (await load()).replayFrom(id, from, options),
  );

  action('skip <endpoint> <event>', 'pass over an event that it keeps refusing').action(
    async (id: string, eventId: string, options: BrandOptions) =>
      (await load()).skipEvent(id, eventId, options),
  );
}
