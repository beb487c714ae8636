import { noContent, shape, type Api } from '../http/api.ts';

export function insightRoutes(api: Api): void {
  api.post(
    '/insights/errors',
    {
      config: { access: 'anyone' },
      schema: {
        summary: "Log a browser's error or missing translation",
        body: shape('ClientReport'),
        response: { 204: noContent },
      },
    },
    ({ body, log, visit }, reply) => {
      log.warn({ brand: visit.brand.id, report: body }, 'A browser reported a problem');
      reply.code(204).send();
    },
  );
}
