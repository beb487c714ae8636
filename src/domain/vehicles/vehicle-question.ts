import { flatten } from '#renderer/engine/index.ts';
import type { Input, LookupTable } from '#schemas/generated/config.ts';
import type { Product } from '../product.ts';

/** The scheme's vehicle question, and the table that it reads. */
export function vehicleQuestionOf({
  questionnaire,
  tables,
}: Product): { input: Input; table: LookupTable } | undefined {
  const input = questionnaire.sections
    .flatMap(flatten)
    .find((each) => each.input.type === 'vehicle')?.input;
  const table = tables.get(input?.meta?.table ?? '');
  return input && table && { input, table };
}
