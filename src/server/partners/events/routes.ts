import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { readFeed } from './feed.ts';

export function eventRoutes(api: Api, { db }: Services): void {
  api.get(
    '/partner/events',
    {
      config: { access: 'partner', scope: 'events' },
      schema: {
        summary: 'What has happened to quotes, policies, payments and claims, oldest first',
        querystring: shape('EventsQuery'),
        response: { 200: listOf(shape('FeedEvent')) },
      },
    },
    ({ visit, partner: { name, wholeBrand }, query }) =>
      readFeed(db, { brand: visit.brand.id, partner: name, wholeBrand }, query),
  );
}
