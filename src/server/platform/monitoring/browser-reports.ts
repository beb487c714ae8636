import { noContent, shape, type Api } from '../http/api.ts';
import { redact } from './redact.ts';

export function browserReportRoutes(api: Api): void {
  api.post(
    '/insights/errors',
    {
      config: { access: 'anyone', rate: 'errorReports' },
      schema: {
        summary: "Log a browser's error or missing translation",
        body: shape('ClientReport'),
        response: { 204: noContent },
      },
    },
    ({ body, log, visit }, reply) => {
      const report = Object.fromEntries(
        Object.entries(body).map(([name, text]) => [name, redact(text)]),
      );
      log.warn({ brand: visit.brand.id, report }, 'A browser reported a problem');
      reply.code(204).send();
    },
  );
}
