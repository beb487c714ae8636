import type { Answers } from '#schemas/generated/config.ts';
import { conform } from '../language/conform.ts';
import type { Shape } from '../language/schemas.ts';
import { anyName, doubt, type Report } from '../report.ts';
import type { SourceFile } from '../source/folder.ts';
import { mergeLayers } from './overlay.ts';

/** The readable layers among these files, and where to report on them. */
export function openLayers(
  files: readonly SourceFile[],
  report: Report,
): { layers: Answers[]; report: Report } {
  const layers = files.flatMap(({ data }) => (data ? [data] : []));
  if (layers.length === files.length) return { layers, report };
  // With a layer missing, what is wrong with the others may be only that.
  for (const { data, text = '' } of files) doubt(report, data ?? text.match(/[\w.-]+/g) ?? anyName);
  return { layers, report: { findings: [], doubts: report.doubts } };
}

/** Lays files over each other in order, and keeps what fits the shape. */
export function settle<Type>(
  shape: Shape<Type>,
  files: readonly SourceFile[],
  brandReport: Report,
  base?: Answers,
): Partial<Type> | undefined {
  const { layers, report } = openLayers(files, brandReport);
  const merged = mergeLayers(layers, shape.schema, report, base);
  return merged && conform(shape, merged, report);
}
