import { factsOf, type Handler } from './handler.ts';

/** A receiver that breaks may also lose what it took just before. */
const replayMs = 86_400_000;

export const endpointDown: Handler = async ({ services, db, caller, row }) => {
  const endpoint = await services.hooks.holdEndpoint(db, row.subjectId);
  const { partner, address, lastFault, failingSince, nextTryAt, waiting, next } = endpoint;
  const { timeZone } = caller.brand.settings.formats;
  const when = (instant: Date | null): string | undefined =>
    instant?.toLocaleString(`${caller.language}-GB`, {
      timeZone,
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  return {
    outcomes: ['retried', 'replayed'],
    staysOpenOn: ['retried', 'replayed'],
    facts: factsOf(caller, {
      partner,
      endpoint: address,
      lastFault,
      failingSince: when(failingSince),
      nextTry: when(nextTryAt),
      eventsWaiting: String(waiting),
      nextEvent: next && `${next.type} ${next.id}`,
    }),
    async decide({ outcome }) {
      const since = new Date(Number(failingSince ?? caller.now) - replayMs);
      await (outcome === 'replayed' ? endpoint.replay(since) : endpoint.retry());
    },
  };
};
