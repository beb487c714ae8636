import { combiners, schemasIn } from '#config/checks/questions/schema-keywords.ts';
import { isScalar } from '#foundation/data.ts';
import { formatExamples } from '#renderer/engine/index.ts';
import type { Input, Scalar } from '#schemas/generated/config.ts';

const limits = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];

/** The values that a question's schema names, however deep. A valid answer is at or beside one. */
export function valuesNamedBy({ schema = {} }: Input): Scalar[] {
  return schemasIn(schema, [...combiners, 'definitions'])
    .flatMap((each) => [
      ...['const', 'enum', ...limits].flatMap((keyword) => each[keyword]),
      formatExamples[String(each.format)],
    ])
    .filter(isScalar);
}
