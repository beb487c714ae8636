// Turns Ajv's errors into one fault for each slip.
import type { ErrorObject } from 'ajv';
import { unescapeJsonPointer } from 'ajv/dist/compile/util.js';
import { isList, isRecord } from '#foundation/data.ts';
import type { Rule } from '../rules.ts';
import { nearest, notA, quoted } from '../suggest.ts';
import { describeTypes, describeValueError } from './plain-words.ts';
import { ajv, dereference, schemaOfKey, shapes, type Schema } from './schemas.ts';

export interface Fault {
  rule: Rule;
  /** The keys that lead to the value at fault, or to the object that lacks a key. */
  path: string[];
  /** Empty when another fault says it better. */
  message: string;
  missingKey?: string;
}

const validation = dereference(schemaOfKey(shapes.input.schema, 'validation'));
const inputType = dereference(schemaOfKey(shapes.input.schema, 'type'));

function unknownKey(path: string[], key: string, known: string[], schema?: Schema): Fault {
  const isRule = schema === validation;
  const message = notA(key, isRule ? 'a validation rule' : 'a key that belongs here', known);
  return { rule: isRule ? 'unknown-rule' : 'unknown-key', path: [...path, key], message };
}

function missingKeys(path: string[], schema: Schema, data: object): Fault {
  const known = Object.keys(schema.properties ?? {});
  const misspelt = Object.keys(data).map((key) => !known.includes(key) && nearest(key, known));
  const missing = (schema.required ?? []).filter(
    (key) => !Object.hasOwn(data, key) && !misspelt.includes(key),
  );
  const verb = missing.length > 1 ? 'are' : 'is';
  const message = missing.length > 0 ? `${quoted(missing, 'conjunction')} ${verb} missing.` : '';
  return { rule: 'missing-key', path, message, missingKey: missing[0] };
}

function branchesOf(schema: Schema): Schema[] {
  const { anyOf } = dereference(schema);
  return anyOf ? anyOf.flatMap(branchesOf) : [dereference(schema)];
}

/** How much an object looks like a try at this branch. A key that it needs counts most. */
function likeness({ required = [], properties = {} }: Schema, keys: string[]): number {
  const weigh = (key: string): number => {
    if (required.includes(key)) return 4;
    if (Object.hasOwn(properties, key)) return 1;
    return nearest(key, required) === undefined ? 0 : 2;
  };
  return keys.reduce((sum, key) => sum + weigh(key), 0);
}

/** Ajv complains of every branch of an anyOf. Only the one that the author meant is of use. */
function branchFaults(path: string[], schema: Schema, data: unknown): Fault[] {
  const branches = branchesOf(schema);
  const type = isList(data) ? 'array' : isRecord(data) ? 'object' : typeof data;
  const fitting = data === null ? [] : branches.filter((branch) => branch.type === type);
  const keys = isRecord(data) ? Object.keys(data) : [];
  const [best] = fitting.toSorted((a, b) => likeness(b, keys) - likeness(a, keys));
  if (!best) {
    const types = branches.flatMap((branch) => branch.type ?? []);
    return [{ rule: 'invalid-value', path, message: describeTypes(types, data) }];
  }
  if (fitting.length === 1 || likeness(best, keys) > 0) return faultsIn(best, data, path);

  const leads = fitting.flatMap(({ required = [] }) => required.slice(0, 1));
  const advice = `Start with ${quoted(leads, 'disjunction')}.`;
  const [key] = keys;
  if (key === undefined)
    return [{ rule: 'missing-key', path, message: `This is empty. ${advice}` }];
  const fault = unknownKey(path, key, []);
  return [{ ...fault, message: `${fault.message} ${advice}` }];
}

function toFaults(error: ErrorObject, base: string[]): Fault[] {
  const steps = error.instancePath.split('/').slice(1);
  const path = [...base, ...steps.map(unescapeJsonPointer)];
  const schema: Schema = error.parentSchema ?? {};
  const { keyword, data } = error;
  if (keyword === 'anyOf') return branchFaults(path, schema, data);
  if (keyword === 'required' && isRecord(data)) return [missingKeys(path, schema, data)];
  if (keyword === 'additionalProperties') {
    const known = Object.keys(schema.properties ?? {});
    return [unknownKey(path, String(error.params.additionalProperty), known, schema)];
  }
  if (schema === inputType && typeof data === 'string') {
    return [
      { rule: 'unknown-widget', path, message: notA(data, 'a widget', inputType.enum ?? []) },
    ];
  }
  return [{ rule: 'invalid-value', path, message: describeValueError(error) }];
}

export function faultsIn(schema: Schema, data: unknown, path: string[] = []): Fault[] {
  const validate = ajv.compile(schema);
  if (validate(data)) return [];
  // The errors of an anyOf's branches come just before its own.
  const kept: ErrorObject[] = [];
  const isUnder = (inner: ErrorObject | undefined, outer: ErrorObject): boolean =>
    inner !== undefined && `${inner.instancePath}/`.startsWith(`${outer.instancePath}/`);
  for (const error of validate.errors ?? []) {
    while (error.keyword === 'anyOf' && isUnder(kept.at(-1), error)) kept.pop();
    kept.push(error);
  }
  return kept.flatMap((error) => toFaults(error, path));
}
