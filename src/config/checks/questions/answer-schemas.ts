import type { Ajv, ValidateFunction } from 'ajv';
import { valueAt } from '#foundation/data.ts';
import { createAnswerAjv } from '#renderer/engine/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { describeValueError } from '../../language/plain-words.ts';
import { regexFault } from '../../language/schemas.ts';
import { keyPositionOf, positionOf } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachQuestion, type Check } from '../check.ts';
import { keywordFault, schemasIn } from './schema-keywords.ts';

export type SchemaCompiler = (schema: Answers) => ValidateFunction | Finding;

const compiled = new Map<string, ValidateFunction>();

class BadPattern extends Error {}

function vetPattern(pattern: string): void {
  const fault = regexFault(pattern);
  if (fault) throw new BadPattern(fault);
}

/** Compiles as the engine will, and each distinct schema once. */
export function schemaCompiler(): SchemaCompiler {
  // Made only for a schema that is new, because making one is slow.
  let compiler: Ajv | undefined;

  const explain = (ajv: Ajv, schema: Answers, error: unknown): Finding => {
    if (error instanceof BadPattern) {
      return errorAt(positionOf(schema, 'pattern'), 'invalid-schema', error.message);
    }
    const [unknown] = schemasIn(schema).flatMap((holder) =>
      Object.keys(holder).flatMap((key) => {
        const message = !ajv.RULES.keywords[key] && keywordFault(key);
        return message ? [errorAt(keyPositionOf(holder, key), 'invalid-schema', message)] : [];
      }),
    );
    if (unknown) return unknown;
    const cause = error instanceof Error ? error.message : String(error);
    if (typeof schema.$ref === 'string' && cause.startsWith("can't resolve")) {
      const files = Object.keys(ajv.schemas).filter((name) => name.endsWith('.json'));
      const message = notA(schema.$ref, 'a schema in schemas/answers/', files);
      return errorAt(positionOf(schema, '$ref'), 'invalid-schema', message);
    }
    if (cause.startsWith('no schema with key or ref') && '$schema' in schema) {
      const message = 'A question\'s schema is draft-07. Leave "$schema" out.';
      return errorAt(positionOf(schema, '$schema'), 'invalid-schema', message);
    }
    const [fault] = cause.startsWith('schema is invalid') ? (ajv.errors ?? []) : [];
    const key = fault?.instancePath.split('/')[1] ?? ('format' in schema ? 'format' : undefined);
    const message = fault
      ? describeValueError({
          ...fault,
          schema: fault.params.limit ?? Object.values(fault.params)[0],
          data: valueAt(schema, fault.instancePath.split('/').slice(1)),
        })
      : `This is not usable JSON Schema: ${cause}.`;
    return errorAt(positionOf(schema, key), 'invalid-schema', message);
  };

  return (schema) => {
    const text = JSON.stringify(schema);
    const known = compiled.get(text);
    if (known) return known;
    compiler ??= createAnswerAjv(vetPattern);
    try {
      // A copy, because Ajv remembers an object that it has refused, and accepts it the next time.
      const validate = compiler.compile({ ...schema });
      compiled.set(text, validate);
      return validate;
    } catch (error) {
      return explain(compiler, schema, error);
    }
  };
}

export const answerSchemas: Check = (brands) => {
  const compile = schemaCompiler();
  return eachQuestion(({ input: { schema } }) => {
    if (!schema) return [];
    if ('$async' in schema) {
      const message = 'An answer is checked as it is typed, so its schema cannot be asynchronous.';
      return [errorAt(keyPositionOf(schema, '$async'), 'invalid-schema', message)];
    }
    const result = compile(schema);
    return typeof result === 'function' ? [] : [result];
  })(brands);
};
