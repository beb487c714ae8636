// Where a value comes from, and so what it is like.
import { isRecord, valueAt } from '#foundation/data.ts';
import {
  locate,
  locateList,
  operandsOf,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import { leavesOf, optionsOf } from '#renderer/widgets/index.ts';
import vehicleSchema from '#schemas/answers/vehicle.json' with { type: 'json' };
import type { Expression, Input, Scalar } from '#schemas/generated/config.ts';
import { inside } from '../checks/references/mentions.ts';
import type { Meaning } from './cells.ts';

export type TableKind = 'lookups' | 'rates';

export interface ColumnName {
  kind: TableKind;
  table: string;
  /** Undefined for a wide table, where an expression picks among the columns that are not keys. */
  heading: string | undefined;
}

export interface Origin {
  type?: Meaning['type'];
  words?: string[];
  /** Set when the value is a table's cell. */
  column?: ColumnName;
}

const inputTypes: Partial<Record<Input['type'], Origin['type']>> = {
  number: 'number',
  loop: 'number',
  yesNo: 'boolean',
  checkbox: 'boolean',
  date: 'date',
  startDate: 'date',
};

const partTypes: Partial<Record<string, Origin['type']>> = {
  integer: 'number',
  boolean: 'boolean',
};

export function ofLiterals(values: readonly Scalar[]): Origin {
  const has = (type: string): boolean => values.some((value) => typeof value === type);
  return {
    type: (has('number') && 'number') || (has('boolean') && 'boolean') || undefined,
    words: values.filter((value) => typeof value === 'string'),
  };
}

function ofAnswer(input: Input, [first, part]: readonly string[]): Origin {
  const { type, meta } = input;
  // A list is compared by its length.
  if (type === 'multiChoice') return { type: 'number' };
  if (type !== 'vehicle') {
    const options = meta?.choices ? leavesOf(meta.choices) : optionsOf(input);
    return options.length > 0 ? ofLiterals(options) : { type: inputTypes[type] };
  }
  if (part === undefined) return { type: first === 'regLookup' ? 'boolean' : undefined };
  const schema = valueAt(vehicleSchema.definitions.VehicleSpecification.properties, [part]);
  return {
    type: isRecord(schema) ? partTypes[String(schema.type)] : undefined,
    column: { kind: 'lookups', table: meta?.table ?? '', heading: part },
  };
}

/** The origin of each value that an expression may pass on as it is. */
export function originsOf(
  questionnaire: Questionnaire,
  node: Expression,
  scope: Scope,
  open: readonly string[] = [],
): Origin[] {
  const passedOn = (from: Scope): Origin[] =>
    operandsOf(node).flatMap((each) => originsOf(questionnaire, each, from, open));
  if ('includes' in node) return [{ type: 'boolean' }];
  if ('input' in node) {
    const target = locate(questionnaire, scope, node);
    return target ? [ofAnswer(target.place.question.input, target.parts)] : [];
  }
  if ('fact' in node) {
    const own = open.includes(node.fact) ? undefined : questionnaire.facts.get(node.fact);
    return own ? originsOf(questionnaire, own, scope, [...open, node.fact]) : [];
  }
  if ('table' in node) {
    const heading = typeof node.column === 'string' ? node.column : undefined;
    const column: ColumnName = {
      kind: 'lookup' in node ? 'lookups' : 'rates',
      table: node.table,
      heading,
    };
    return [{ column, ...('interpolate' in node && { type: 'number' }) }];
  }
  if ('value' in node) return [ofLiterals([node.value])];
  if ('today' in node) return [{ type: 'date' }];
  if ('capture' in node) return [{}];
  if ('firstOf' in node || 'cases' in node) return passedOn(scope);
  if (!('least' in node || 'greatest' in node)) return [{ type: 'number' }];
  return [
    { type: 'number' },
    ...locateList(questionnaire, scope, node.over).map(inside).flatMap(passedOn),
  ];
}
