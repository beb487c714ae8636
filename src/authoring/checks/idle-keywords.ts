// JSON Schema passes over a keyword that is about another type of value, so its rule would never be applied.
import { eachQuestion, type Check } from '#config/checks/check.ts';
import { schemaCompiler } from '#config/checks/questions/answer-schemas.ts';
import {
  combiners,
  keywordFault,
  keywordsFor,
  notes,
  schemasUnder,
} from '#config/checks/questions/schema-keywords.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import { keyPositionOf } from '#config/source/positions.ts';
import { notA, quoted } from '#config/suggest.ts';
import { isList, isRecord, valueAt } from '#foundation/data.ts';
import { formatExamples } from '#renderer/engine/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { jsonTypeOf, outlineOf, typeWords, type Outline } from '../json-schema/outline.ts';

const keysOf = (value: unknown): string[] => (isRecord(value) ? Object.keys(value) : []);
const listOf = (value: unknown): readonly unknown[] => (isList(value) ? value : [value]);

function namesUnder(schema: Answers, keyword: string): unknown[] {
  const held = schema[keyword];
  if (keyword === 'required') return [...listOf(held)];
  if (keyword === 'properties') return keysOf(held);
  const isDependencies = keyword === 'dependencies' && isRecord(held);
  return isDependencies ? [...keysOf(held), ...Object.values(held).filter(isList).flat()] : [];
}

function typesNamed(schema: Answers, keyword: string): unknown[] {
  const held = schema[keyword];
  if (keyword === 'const') return [jsonTypeOf(held)];
  if (keyword === 'enum') return listOf(held).map(jsonTypeOf);
  if (keyword === 'type') return listOf(held).map((type) => (type === 'integer' ? 'number' : type));
  return keyword === '$ref' && !String(held).includes('#') ? ['object'] : [];
}

function faultOf(schema: Answers, keyword: string, outline: Outline): string | undefined {
  const { types, parts } = outline;
  const unknown = keywordFault(keyword);
  if (unknown || notes.includes(keyword)) return unknown;
  if ('$ref' in schema && keyword !== '$ref') {
    return `In draft-07, "${keyword}" has no effect beside "$ref". Put the two in an "allOf".`;
  }
  if (keyword === 'format' && !Object.hasOwn(formatExamples, String(schema.format))) {
    return `Only the formats ${quoted(Object.keys(formatExamples), 'conjunction')} are enforced. Use a "pattern".`;
  }
  if (!types) return undefined;
  const is = `this answer is ${types.map((type) => typeWords[type]).join(' or ')}`;
  const isTyped = Object.values(keywordsFor).some((own) => own.includes(keyword));
  if (isTyped && !types.some((type) => keywordsFor[type]?.includes(keyword))) {
    return `"${keyword}" can never apply, because ${is}.`;
  }
  if (typesNamed(schema, keyword).some((named) => !types.some((type) => type === named))) {
    return `"${keyword}" names a value that can never be given, because ${is}.`;
  }
  const stray =
    parts &&
    namesUnder(schema, keyword)
      .map(String)
      .find((name) => !parts.has(name));
  return stray ? notA(stray, 'a part of this answer', [...parts.keys()]) : undefined;
}

/** The schemas under a keyword, each with the outline of what it is about. */
function inside(schema: Answers, keyword: string, outline: Outline): [Answers, Outline][] {
  if (keyword === 'definitions') return [];
  const outlineFor = (inner: Answers): Outline | undefined => {
    if (combiners.includes(keyword)) return outline;
    if (keyword === 'propertyNames') return { types: ['string'] };
    if (keywordsFor.array?.includes(keyword)) return outline.entry;
    const names = keysOf(schema.properties);
    return outline.parts?.get(
      names.find((name) => valueAt(schema.properties, [name]) === inner) ?? '',
    );
  };
  return schemasUnder(schema, keyword).map((inner) => [inner, outlineFor(inner) ?? {}]);
}

function faultsIn(schema: Answers, outline: Outline, trail: readonly Answers[]): Finding[] {
  const [root = schema] = trail;
  return Object.keys(schema).flatMap((keyword) => {
    const refuse = (message: string): Finding[] => [
      errorAt(keyPositionOf(schema, keyword), 'idle-keyword', message),
    ];
    // The options of a list are about its entries.
    const isOptions = keyword === 'enum' && schema === root && outline.entry?.types;
    const fault = faultOf(schema, keyword, isOptions ? (outline.entry ?? {}) : outline);
    if (fault) return refuse(fault);
    const pointer = keyword === '$ref' ? String(schema.$ref).split('/') : [];
    const target = pointer[0] === '#' && valueAt(root, pointer.slice(1));
    const next = isRecord(target) ? [[target, outline] as const] : inside(schema, keyword, outline);
    const above = [...trail, schema];
    return next.flatMap(([inner, about]) =>
      above.includes(inner)
        ? refuse('This leads back to itself, and no answer is nested without end.')
        : faultsIn(inner, about, above),
    );
  });
}

export const idleKeywords: Check = (brands) => {
  const compile = schemaCompiler();
  return eachQuestion((question) => {
    const { schema } = question.input;
    const isSound = schema && typeof compile(schema) === 'function';
    return isSound ? faultsIn(schema, outlineOf(question), []) : [];
  })(brands);
};
