// An item's kind says which permission it needs. To anyone without it, the item does not exist.
import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { countWork, listWork } from './queue.ts';
import { decideCase, holdWork, readCase } from './service.ts';

const config = { access: 'staff' } as const;
const params = shape('WorkParams');
const workCase = { 200: shape('WorkCase') };

export function workRoutes(api: Api, services: Services): void {
  api.get(
    '/admin/work',
    {
      config,
      schema: {
        summary: 'The open work items, oldest first',
        querystring: shape('WorkQuery'),
        response: { 200: listOf(shape('WorkItem')) },
      },
    },
    ({ caller, query }) => listWork(services, caller, query),
  );

  api.get(
    '/admin/work/counts',
    {
      config,
      schema: {
        summary: 'How many items of each kind are open',
        response: { 200: shape('WorkCounts') },
      },
    },
    ({ caller }) => countWork(services, caller),
  );

  api.get(
    '/admin/work/:itemId',
    {
      config,
      schema: { summary: 'One item, with what is needed to decide it', params, response: workCase },
    },
    ({ caller, params: { itemId } }) => readCase(services, caller, itemId),
  );

  api.put(
    '/admin/work/:itemId/holder',
    {
      config,
      schema: {
        summary: 'Take an item, or give it back',
        params,
        body: shape('WorkHolder'),
        response: { 200: shape('WorkItem') },
      },
    },
    ({ caller, params: { itemId }, body }) => holdWork(services, caller, itemId, body),
  );

  api.post(
    '/admin/work/:itemId/decision',
    {
      config,
      schema: {
        summary: 'Decide an item',
        params,
        body: shape('WorkDecision'),
        response: workCase,
      },
    },
    ({ caller, params: { itemId }, body }) => decideCase(services, caller, itemId, body),
  );
}
