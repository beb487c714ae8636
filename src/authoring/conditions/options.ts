import { leavesOf, optionsOf } from '#renderer/widgets/index.ts';
import type { Input, Scalar } from '#schemas/generated/config.ts';

/** The values that a question offers, whether from a list or a tree. */
export function offeredBy(input: Input): Scalar[] {
  return input.type === 'cascadingChoice' ? leavesOf(input.meta?.choices ?? []) : optionsOf(input);
}
