// Ajv compiles with `new Function`, so this module runs on Node alone. A browser loads its output.
import { _, Ajv, type CodeKeywordDefinition, type Options } from 'ajv';
import addFormats from 'ajv-formats';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { isList, isRecord, valueAt } from '#foundation/data.ts';
import { kept, whileUnchanged } from '#foundation/memo.ts';
import address from '#schemas/answers/address.json' with { type: 'json' };
import lookupEntry from '#schemas/answers/lookup-entry.json' with { type: 'json' };
import vehicle from '#schemas/answers/vehicle.json' with { type: 'json' };
import type { Validator, Validators } from '../evaluation.ts';
import { flatten, storedSchemaOf, type Question, type Questionnaire } from '../questionnaire.ts';
import { isMultipleOf } from './multiple-of.ts';
import { securePattern } from './pattern-safety.ts';
import { patternOf } from './pattern.ts';
import { formatsName } from './validator-module.ts';

const answerSchemas = {
  'address.json': address,
  'lookup-entry.json': lookupEntry,
  'vehicle.json': vehicle,
};

/** Ajv's own divides in floating point, by which 0.3 is no multiple of 0.1. */
const multipleOf: CodeKeywordDefinition = {
  keyword: 'multipleOf',
  type: 'number',
  schemaType: 'number',
  error: {
    message: 'must be a multiple',
    params: ({ schemaCode }) => _`{multipleOf: ${schemaCode}}`,
  },
  code(context) {
    const test = context.gen.scopeValue('func', {
      ref: isMultipleOf,
      code: _`require("multipleOf")`,
    });
    context.pass(_`${test}(${context.data}, ${context.schemaCode})`);
  },
};

/**
 * An Ajv that knows the answer schemas, and throws on a keyword it does not know. `meet` is given
 * each pattern as it is compiled.
 */
export function createAnswerAjv(
  meet: (pattern: string) => unknown = securePattern,
  code: Options['code'] = {},
): Ajv {
  function regExp(source: string) {
    meet(source);
    return { test: (text: string) => patternOf(source).test(text), toString: () => source };
  }
  regExp.code = 'require("pattern")';
  const ajv = new Ajv({
    schemas: answerSchemas,
    // The widget settles a value's type, so a schema need not repeat it.
    strictTypes: false,
    strictTuples: false,
    allowMatchingProperties: true,
    // An input may be called "constructor".
    ownProperties: true,
    code: { ...code, regExp },
  });
  ajv.removeKeyword('multipleOf').addKeyword(multipleOf);
  addFormats(ajv);
  return ajv;
}

const questionsOf = ({ forms }: Questionnaire): Question[] => [...forms.values()].flatMap(flatten);

/** The patterns of rules, widgets and facts. Ajv finds those of the schemas. */
function patternsOutsideSchemas(questionnaire: Questionnaire): string[] {
  const captures = (node: unknown): unknown[] =>
    isRecord(node) || isList(node)
      ? [valueAt(node, ['pattern']), ...Object.values(node).flatMap(captures)]
      : [];
  return questionsOf(questionnaire)
    .flatMap(({ input: { validation, meta = {} } }): unknown[] => [
      validation?.blacklist,
      meta.pattern,
      meta.incompleteFormat,
      ...(meta.formats ?? []),
    ])
    .concat(captures([...questionnaire.facts.values()]))
    .filter((source) => typeof source === 'string');
}

const compiled = new Map<string, Validator>();
let compiler: Ajv | undefined;

/** Products and their editions share most of their schemas, so each is compiled once. */
function validatorOf(schema: object): Validator {
  return kept(compiled, JSON.stringify(schema), () =>
    (compiler ??= createAnswerAjv()).compile(schema),
  );
}

export function compileValidators(questionnaire: Questionnaire): Validators {
  for (const source of patternsOutsideSchemas(questionnaire)) securePattern(source);
  return new Map(
    questionsOf(questionnaire).flatMap(({ id, input }): [string, Validator][] => {
      const schema = storedSchemaOf(input);
      return schema ? [[id, validatorOf(schema)]] : [];
    }),
  );
}

/** Code that exports each of these schemas, given as JSON, as schema0, schema1 and so on. */
function codeOf(schemas: readonly string[]): { code: string; patterns: string[] } {
  const patterns: string[] = [];
  const ajv = createAnswerAjv((source) => patterns.push(source), { source: true });
  const keys = schemas.map((text, index) => {
    const key = `schema${index}`;
    ajv.addSchema(JSON.parse(text), key);
    return [key, key];
  });
  return { code: standaloneCode(ajv, Object.fromEntries(keys)), patterns };
}

/** Few of an author's edits change a schema, and compiling them all would hold up the others. */
const lastCode = whileUnchanged<typeof codeOf, ReturnType<typeof codeOf>>(new WeakMap());

/** The same validators as the text of an ES module, which validator-module.ts brings to life. */
export function compileValidatorModule(questionnaire: Questionnaire): string {
  const texts = questionsOf(questionnaire).flatMap(({ id, input }) => {
    const schema = storedSchemaOf(input);
    return schema ? [{ id, text: JSON.stringify(schema) }] : [];
  });
  const schemas = [...new Set(texts.map(({ text }) => text))].sort();
  const { code, patterns: within } = lastCode(codeOf, schemas, () => codeOf(schemas));
  const indexes = new Map(schemas.map((text, index) => [text, index]));
  const pairs = texts.map(({ id, text }) => [id, `schema${indexes.get(text)}`]);
  const patterns = new Set([...patternsOutsideSchemas(questionnaire), ...within]);
  const entries = `${JSON.stringify(pairs)}.map(([id, key]) => [id, exports[key]])`;
  const linear = [...patterns].filter((source) => securePattern(source) === 'linear');
  const hints = [
    linear.length > 0 ? `export const linearPatterns = ${JSON.stringify(linear)};\n` : '',
    code.includes(formatsName) ? 'export const usesFormats = true;\n' : '',
  ];
  return `${hints.join('')}export default function (require) {const exports = {};${code}\nreturn ${entries};}\n`;
}
