// What both the searches and the made-up customers need in order to give a valid answer.
import { takesDecimals } from '#renderer/widgets/index.ts';
import type { FileAnswer } from '#schemas/generated/api.ts';
import type { Input } from '#schemas/generated/config.ts';

/** How far apart the answers worth trying are. */
export function stepOf(input: Input): number {
  return Number(input.schema?.multipleOf ?? (takesDecimals(input) ? 0.001 : 1));
}

/** Without the dust that floating point leaves. */
export function timesStep(count: number, step: number): number {
  return Number((count * step).toPrecision(15));
}

export function sampleFile({ meta }: Input): FileAnswer {
  return { fileId: 'sample', fileName: `sample.${meta?.accept?.[0]}`, size: 1 };
}
