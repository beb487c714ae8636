import type { Readable } from 'node:stream';
import { sendReport } from '#server/back-office/index.ts';
import { fileOf, shape, type Api, type Services } from '#server/platform/index.ts';

const reports = [
  ['premiums', 'A row for each sale, change, renewal or cancellation'],
  ['cover', 'A row each time a vehicle goes on or off cover'],
] as const;

export function partnerReportRoutes(api: Api, services: Services): void {
  for (const [report, summary] of reports) {
    api.get(
      `/partner/reports/${report}`,
      {
        exposeHeadRoute: false,
        config: { access: 'partner', scope: 'reports' },
        schema: {
          summary,
          querystring: shape('ReportRange'),
          response: { 200: fileOf<Readable>('text/csv') },
        },
      },
      async ({ visit, query, partner: { name, wholeBrand } }, reply) =>
        sendReport(services, visit, reply, {
          ...query,
          report,
          partner: wholeBrand ? undefined : name,
        }),
    );
  }
}
