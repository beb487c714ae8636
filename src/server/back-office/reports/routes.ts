import type { Readable } from 'node:stream';
import { create as contentDisposition } from 'content-disposition';
import { permissions } from '#domain/permissions.ts';
import type { ReportRequest } from '#schemas/generated/api.ts';
import {
  ApiProblem,
  fileOf,
  notFound,
  readLink,
  recordAudit,
  shape,
  signLink,
  type Api,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { checkRange, openReport, type Wanted } from './service.ts';

const purpose = 'report links';

export function sendReport(
  services: Services,
  visit: Visit,
  reply: { headers(values: Record<string, string>): unknown },
  wanted: Wanted,
): Readable {
  const report = openReport(services, visit, wanted);
  const name = `${visit.brand.id}-${wanted.report}-${wanted.from}-to-${wanted.to}.csv`;
  reply.headers({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': contentDisposition(name),
  });
  return report;
}

export function reportRoutes(api: Api, services: Services): void {
  api.post(
    '/admin/reports',
    {
      config: { access: 'staff', permission: permissions.reports },
      schema: {
        summary: 'A short-lived link to a report, which a browser can save straight to disk',
        body: shape('ReportRequest'),
        response: { 200: shape('DocumentLink') },
      },
    },
    async ({ caller, body }) => {
      checkRange(caller, body);
      await recordAudit(services.db, caller, { action: 'reportTaken', after: body });
      const link = await signLink(services.signIn(caller.brand).keys, purpose, body);
      return { location: `${caller.origin}/api/reports/download?link=${link}` };
    },
  );

  api.get(
    '/reports/download',
    {
      // Fastify would answer HEAD by reading the whole report and throwing it away.
      exposeHeadRoute: false,
      config: { access: 'anyone' },
      schema: {
        summary: 'The report that such a link leads to',
        querystring: shape('DocumentLinkQuery'),
        response: { 200: fileOf<Readable>('text/csv') },
      },
    },
    async ({ visit, query: { link = '' } }, reply) => {
      const wanted = await readLink<ReportRequest>(
        services.signIn(visit.brand).keys,
        purpose,
        link,
      );
      if (wanted === 'invalid') throw notFound('report');
      if (wanted === 'expired')
        throw new ApiProblem(
          410,
          'link-expired',
          'The link has expired. Ask for the report again.',
        );
      return sendReport(services, visit, reply, wanted);
    },
  );
}
