// A brand's rate tables as they are on disk, so that a faulty one can be seen too.
import { basename, dirname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { BrandDraft } from '#config/draft.ts';
import { bandHeadings, columnKey } from '#foundation/column-key.ts';
import type { RateGrid, RateSummary } from '../protocol.ts';
import { taking, text } from './bodies.ts';
import { Refusal } from './refusal.ts';
import type { Workspace } from './workspace.ts';

function gridOf({ rates, rateSheets }: BrandDraft, name: string): RateGrid {
  const source = rateSheets.get(name);
  if (!source) throw new Refusal(404, `Nothing reads a table called "${name}".`);
  const { sheet, readers } = source;
  const keys = readers
    .flatMap(({ match, interpolate }) => Object.keys({ ...match, ...interpolate }))
    .flatMap((key) => [key, ...bandHeadings(key)].map(columnKey));
  const isRead = (heading: string): boolean =>
    readers.some(
      ({ column }) => typeof column !== 'string' || columnKey(column) === columnKey(heading),
    );
  const understood = rates.get(name)?.columns ?? [];
  return {
    lines: sheet.lines,
    columns: sheet.columns.map(({ heading, cells }) => ({
      // One that the tariff names is spelt as the tariff spells it.
      heading: heading.charAt(0).toUpperCase() + heading.slice(1),
      role: keys.includes(columnKey(heading)) ? 'key' : isRead(heading) ? 'value' : 'unread',
      cells: understood.find((column) => column.heading === heading)?.cells ?? cells,
    })),
  };
}

export function rateRoutes(app: FastifyInstance, workspace: Workspace): void {
  const draftOf = async (brand: string): Promise<BrandDraft> => {
    const draft = (await workspace.upToDate(brand)).drafts.find(({ id }) => id === brand);
    if (!draft) throw new Refusal(404, `${brand} cannot be read. Mend its findings first.`);
    return draft;
  };
  app.post<{ Body: { brand: string } }>(
    '/api/rates',
    taking({ brand: text }),
    async ({ body }): Promise<RateSummary[]> =>
      [...(await draftOf(body.brand)).rateSheets].map(([name, { file, sheet }]) => ({
        name,
        file,
        layer: basename(dirname(dirname(file))),
        rows: sheet.lines.length,
      })),
  );
  app.post<{ Body: { brand: string; name: string } }>(
    '/api/grid',
    taking({ brand: text, name: text }),
    async ({ body }) => gridOf(await draftOf(body.brand), body.name),
  );
}
