// Editions are set aside while the files are layered, and then laid over the result in date order.
import { isLocalDate } from '#foundation/calendar.ts';
import { isList, isRecord } from '#foundation/data.ts';
import type { Answers, Tariff } from '#schemas/generated/config.ts';
import { repeats } from '../checks/check.ts';
import { errorAt } from '../findings.ts';
import { conform } from '../language/conform.ts';
import { shapes } from '../language/schemas.ts';
import type { Report } from '../report.ts';
import type { SourceFile } from '../source/folder.ts';
import { filesOf, idsOf, type Lineage } from '../source/lineage.ts';
import { membersOf, positionOf, withoutKeys, type Position } from '../source/positions.ts';
import { mergeLayers, mergeRecord } from './overlay.ts';
import { openLayers } from './settle.ts';

export interface TariffDraft {
  tariff: Partial<Tariff>;
  /** In date order, each the whole tariff as it stands from that day. */
  editions: { from: string; tariff: Partial<Tariff> }[];
}

interface Patch {
  from: string;
  data: Answers;
}

function patchesIn(layer: Answers, { findings }: Report): Patch[] {
  const refuse = (at: Position, message: string): Patch[] => {
    findings.push(errorAt(at, 'invalid-value', message));
    return [];
  };
  const { editions } = layer;
  if (editions === undefined || editions === null) return [];
  if (!isList(editions)) return refuse(positionOf(layer, 'editions'), 'This must be a list.');
  const patches = membersOf(editions).flatMap(({ value: data, at }) => {
    if (!isRecord(data) || typeof data.from !== 'string' || !isLocalDate(data.from)) {
      const message = 'An edition needs the day that it starts, as in "from": "2027-04-01".';
      return refuse(isRecord(data) ? positionOf(data, 'from') : at, message);
    }
    if (!('editions' in data)) return [{ from: data.from, data }];
    return refuse(positionOf(data, 'editions'), 'An edition cannot have editions of its own.');
  });
  for (const [{ from, data }, first] of repeats(patches, (patch) => patch.from)) {
    const message = `An edition from ${from} is already on line ${positionOf(first.data).line}.`;
    findings.push(errorAt(positionOf(data, 'from'), 'duplicate-name', message));
  }
  return patches;
}

/** A brand's editions join its base's, so that its own new rates cannot drop a change of tax. */
export function editionsIn(layers: readonly Answers[], report: Report): Patch[] {
  return layers
    .slice(layers.findLastIndex(({ editions }) => editions === null) + 1)
    .flatMap((layer) => patchesIn(layer, report))
    .toSorted((a, b) => a.from.localeCompare(b.from));
}

function settleTariff(files: readonly SourceFile[], brandReport: Report): TariffDraft {
  const { layers, report } = openLayers(files, brandReport);
  const { schema } = shapes.tariff;
  const undated = layers.map((layer) => withoutKeys(layer, ['editions']));
  let merged = mergeLayers(undated, schema, report);
  if (!merged) return { tariff: {}, editions: [] };
  const tariff = conform(shapes.tariff, merged, report);

  const byDay = new Map<string, Answers>();
  for (const { from, data } of editionsIn(layers, report)) {
    merged = mergeRecord(merged, withoutKeys(data, ['from']), schema, report);
    byDay.set(from, merged);
  }
  const editions = [...byDay].map(([from, data]) => ({
    from,
    tariff: conform(shapes.tariff, data, report),
  }));
  return { tariff, editions };
}

/** Every tariff of a brand, by id. */
export function settleTariffs(lineage: Lineage, report: Report): Map<string, TariffDraft> {
  const settled = (id: string): TariffDraft =>
    settleTariff(filesOf(lineage, 'tariff', { id }), report);
  return new Map(idsOf(lineage, 'tariff').map((id) => [id, settled(id)]));
}
