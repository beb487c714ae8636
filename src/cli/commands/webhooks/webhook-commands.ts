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

  const add = action('add <url>', 'send events to this address from now on, and show its secret')
    .requiredOption('--partner <name>', 'whose it is, as named on their keys')
    .option(
      '--whole-brand',
      'tell it of every policy, and not only of those that the partner sold',
    );
  add.action(async (url: string, options: EndpointOptions) =>
    (await load()).add(add, url, options),
  );

  const list = action('list', 'show each endpoint, and how delivery stands');
  list.action(async (options: BrandOptions) => (await load()).list(list, options));

  const remove = action('remove <endpoint>', 'send it nothing more');
  remove.action(async (id: string, options: BrandOptions) =>
    (await load()).remove(remove, id, options),
  );

  const replay = action('replay <endpoint> <from>', "send again from an event's id, or a date");
  replay.action(async (id: string, from: string, options: BrandOptions) =>
    (await load()).replayFrom(replay, id, from, options),
  );

  const skip = action('skip <endpoint> <event>', 'pass over an event that it keeps refusing');
  skip.action(async (id: string, eventId: string, options: BrandOptions) =>
    (await load()).skipEvent(skip, id, eventId, options),
  );
}
