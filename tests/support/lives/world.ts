// What the lives share: a server, its clock, and the record of who gave which card or bank account.
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from '../../api/server.ts';
import { payByCard, signMandate } from '../hosted-pages.ts';
import type { Life } from './life.ts';

export function worldOn(server: TestServer, today: string, hasCharges = false) {
  const query = async (text: string) => (await server.connection.executeSql(text)).rows as any[];
  const webhooks = async (status: string) =>
    query(`select data -> 'value' -> 'body' as body from sandbox.records
      where kind = 'webhook' and data -> 'value' ->> 'status' = '${status}'`);
  const pagesFilledIn = new Map<string, string>();
  const fillIn = (submit: (url: string) => Promise<string>) => (url: string, forQuote: string) => {
    pagesFilledIn.set(url.split('/').at(-1)!, forQuote);
    return submit(url);
  };

  return {
    server,
    query,
    today,
    /** The subscription has fees, commission, a deposit and a charge for paying monthly. */
    hasCharges,
    /** After an outage, until what was due has been done. */
    isBehind: false,
    lives: [] as Life[],
    /** The kinds of thing that have been done. */
    seen: new Set<string>(),
    /** Days that somebody has a reason to come back on. */
    appointments: [] as string[],
    /** Steps that were put off until everyone has had their turn today. */
    later: [] as { life: Life; name: string; step: () => Promise<boolean> }[],
    /** By the id of a provider's page, the quote whose policy its payer meant to pay for. */
    pagesFilledIn,
    giveCard: fillIn(payByCard),
    giveMandate: fillIn(signMandate),
    heldWebhooks: async () => (await webhooks('held')).map(({ body }) => body),
    /** Lets jobs and webhooks finish. Unlike moving the clock, it meets no deadline. */
    async untilQuiet() {
      do {
        while ((await webhooks('sending')).length > 0) await sleep(10);
      } while ((await server.services.jobs.finish()) || (await webhooks('sending')).length > 0);
    },
  };
}

export type World = ReturnType<typeof worldOn>;
