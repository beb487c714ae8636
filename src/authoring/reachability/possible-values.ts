// What an answer or a fact could be, read from its declaration. It may allow too much, never too little.
import { inside } from '#config/checks/references/mentions.ts';
import type { BrandDraft } from '#config/draft.ts';
import { positionOf } from '#config/source/positions.ts';
import { cellValue } from '#domain/lookups/index.ts';
import { catalogueOf } from '#domain/vehicles/index.ts';
import { daysBetween, monthsBetween, yearsBetween } from '#foundation/calendar.ts';
import { isList, isScalar, valueAt } from '#foundation/data.ts';
import {
  dateRange,
  isArithmetic,
  isLoop,
  locate,
  locateList,
  maxEntries,
  operandsOf,
  operationOf,
  type Questionnaire,
  type Scope,
  type Target,
} from '#renderer/engine/index.ts';
import { definitionOf, leavesOf, optionsOf, takesDecimals } from '#renderer/widgets/index.ts';
import vehicleSchema from '#schemas/answers/vehicle.json' with { type: 'json' };
import type { Expression, Input, Scalar, TableExpression } from '#schemas/generated/config.ts';
import { arithmeticRange, hasFractions, roundedRange } from './arithmetic-range.ts';
import { columnsRead, distinctCells } from './tables/key-marks.ts';

export type ValueType = 'number' | 'text' | 'boolean' | 'date' | 'unknown';

export interface Possible {
  type: ValueType;
  /** Every value, where they can be listed. */
  values?: readonly Scalar[];
  /** Without this, numbers that are not listed are whole. */
  fractional?: boolean;
  /** The values come from a table, which may gain others. */
  fromTable?: boolean;
  /** The file that lists or bounds the values. */
  file?: string;
  min?: number;
  max?: number;
  earliest?: string;
  latest?: string;
}

export interface Declarations extends Pick<BrandDraft, 'tables' | 'rates'> {
  questionnaire: Questionnaire;
  /** Given for a new quote, whose dates are all within their bounds from today. */
  today?: string;
}

/** A number that is never less than this can stand for a year. */
export const firstYear = 1000;

const unknown: Possible = { type: 'unknown' };

export const isDateInput = ({ type }: Input): boolean =>
  ['date', 'startDate', 'monthYear', 'dateTime'].includes(type);

export function typeOf(value: Scalar): ValueType {
  if (typeof value !== 'string') return typeof value === 'number' ? 'number' : 'boolean';
  return /^\d{4}-\d\d(-\d\d(T.+)?)?$/.test(value) ? 'date' : 'text';
}

function oneOf(listed: readonly Scalar[]): Possible {
  const values = [...new Set(listed)];
  const [type = 'unknown', other] = new Set(values.map(typeOf));
  if (type !== 'number' || other) return { type: other ? 'unknown' : type, values };
  const sorted = values.map(Number).toSorted((a, b) => a - b);
  return { type, values, min: sorted[0], max: sorted.at(-1) };
}

/** The numbers that a schema allows: of a number, or of a loop's entries. */
export function numberRange(input: Input): { min: number; max: number } {
  const { schema = {}, type } = input;
  const limit = (key: string, fallback: number): number =>
    typeof schema[key] === 'number' ? schema[key] : fallback;
  if (type === 'loop') return { min: 0, max: Math.min(limit('maxItems', maxEntries), maxEntries) };
  if (takesDecimals(input)) {
    return {
      min: Math.max(0, limit('minimum', 0), limit('exclusiveMinimum', 0)),
      max: Math.min(limit('maximum', Infinity), limit('exclusiveMaximum', Infinity)),
    };
  }
  return {
    min: Math.max(0, Math.ceil(limit('minimum', 0)), Math.floor(limit('exclusiveMinimum', -1)) + 1),
    max: Math.min(
      Math.floor(limit('maximum', Infinity)),
      Math.ceil(limit('exclusiveMaximum', Infinity)) - 1,
    ),
  };
}

function ofVehiclePart({ tables }: Declarations, input: Input, part: string | undefined): Possible {
  if (part === undefined) return { type: 'boolean', values: [true, false] };
  const schema = valueAt(vehicleSchema.definitions.VehicleSpecification.properties, [part]);
  const [type, options] = [valueAt(schema, ['type']), valueAt(schema, ['enum'])];
  if (isList(options)) return oneOf(options.filter(isScalar));
  // The other parts are the catalogue's, as they are written.
  if (part === 'year' || part === 'value')
    return { type: 'number', min: part === 'year' ? firstYear : 0 };
  if (type === 'boolean') return oneOf([true, false]);
  const table = tables.get(input.meta?.table ?? '');
  if (!table) return unknown;
  const { trims, models } = catalogueOf(table);
  if (trims.size === 0) return unknown;
  const cells = [...trims.values()].map((trim) => valueAt(trim, [part])).filter(isScalar);
  if (type === 'integer' && cells.length === 0) return { type: 'number', min: 0 };
  return {
    ...oneOf([...cells, ...(part === 'vehicleCode' ? models.keys() : [])]),
    fromTable: true,
  };
}

function ofAnswer(declarations: Declarations, { place, parts }: Target): Possible {
  const { input } = place.question;
  const { type, schema, meta } = input;
  const [first, second] = parts.length > 0 ? parts : (definitionOf(input)?.identity ?? []);
  const fileOf = (key: string): string | undefined =>
    place.question.dottedName ? positionOf(schema ?? input, key).file : undefined;
  if (type === 'yesNo' || type === 'checkbox') return oneOf([true, false]);
  if (type === 'multiChoice') return { type: 'number', min: 1, max: optionsOf(input).length };
  if (optionsOf(input).length > 0) return { ...oneOf(optionsOf(input)), file: fileOf('enum') };
  if (type === 'cascadingChoice' && meta?.choices) {
    return { ...oneOf(leavesOf(meta.choices)), file: positionOf(meta, 'choices').file };
  }
  if (type === 'number' || type === 'loop') {
    const file = fileOf(type === 'loop' ? 'maxItems' : 'maximum');
    const range = numberRange(input);
    return {
      type: 'number',
      ...(range.min <= range.max && range),
      file,
      fractional: takesDecimals(input),
    };
  }
  if (isDateInput(input)) {
    const { today } = declarations;
    return { type: 'date', ...(today && dateRange(input.validation, today)) };
  }
  if (type === 'vehicle') return ofVehiclePart(declarations, input, second);
  const rows = declarations.tables.get(meta?.table ?? '')?.rows;
  if (rows?.length && first) {
    return { type: 'text', values: rows.flatMap((row) => row[first] ?? []), fromTable: true };
  }
  return ['group', 'choice', 'cascadingChoice'].includes(type) ? unknown : { type: 'text' };
}

function either(all: readonly Possible[]): Possible {
  const [type = 'unknown', other] = new Set(all.map((each) => each.type));
  const fromTable = all.some((each) => each.fromTable);
  if (all.every(({ values }) => values)) {
    return { ...oneOf(all.flatMap(({ values = [] }) => values)), fromTable };
  }
  if (other) return unknown;
  const min = Math.min(...all.map((each) => each.min ?? -Infinity));
  const max = Math.max(...all.map((each) => each.max ?? Infinity));
  return { type, min, max, fromTable, fractional: all.some(hasFractions) };
}

function ofRates({ rates }: Declarations, node: TableExpression): Possible {
  const table = rates.get(node.table);
  const cells = table ? columnsRead(table, node).flatMap((each) => distinctCells(each.cells)) : [];
  if (cells.length === 0) return unknown;
  const { values, ...range } = oneOf(cells.concat(node.otherwise ?? []));
  return { ...range, ...(node.interpolate ? { fractional: true } : { values }), fromTable: true };
}

function measureOf(expression: Expression): typeof yearsBetween | undefined {
  if ('yearsBetween' in expression) return yearsBetween;
  if ('monthsBetween' in expression) return monthsBetween;
  return 'daysBetween' in expression ? daysBetween : undefined;
}

export function possibleValues(
  declarations: Declarations,
  expression: Expression,
  scope: Scope,
  open: readonly string[] = [],
): Possible {
  const { questionnaire, tables, today } = declarations;
  const operandsAt = (from: Scope): Possible[] =>
    operandsOf(expression).map((each) => possibleValues(declarations, each, from, open));

  if ('includes' in expression) return oneOf([true, false]);
  if ('input' in expression) {
    const target = locate(questionnaire, scope, expression);
    return target ? ofAnswer(declarations, target) : unknown;
  }
  if ('fact' in expression) {
    const { fact } = expression;
    const own = open.includes(fact) ? undefined : questionnaire.facts.get(fact);
    return own ? possibleValues(declarations, own, scope, [...open, fact]) : unknown;
  }
  if ('value' in expression) return oneOf([expression.value]);
  if ('today' in expression) return { type: 'date', earliest: today, latest: today };
  if ('capture' in expression) return { type: 'text' };
  if ('firstOf' in expression || 'cases' in expression) return either(operandsAt(scope));
  if (isArithmetic(expression))
    return arithmeticRange(operationOf(expression)[0], operandsAt(scope));
  if ('round' in expression) return roundedRange(either(operandsAt(scope)), expression.to);
  if ('lookup' in expression) {
    const table = tables.get(expression.table);
    const cells =
      table?.rows.flatMap((row) => cellValue(table, row, expression.column) ?? []) ?? [];
    const { otherwise = [] } = expression;
    return cells.length > 0 ? { ...oneOf(cells.concat(otherwise)), fromTable: true } : unknown;
  }
  if ('table' in expression) return ofRates(declarations, expression);
  if (!('over' in expression || 'count' in expression)) {
    const [from, to] = operandsAt(scope);
    const span = (start?: string, end?: string): number | undefined =>
      start && end ? measureOf(expression)?.(start, end) : undefined;
    const [min, max] = [span(from?.latest, to?.earliest), span(from?.earliest, to?.latest)];
    return { type: 'number', min, max };
  }

  const name = 'count' in expression ? expression.count : expression.over;
  const members = locateList(questionnaire, scope, name);
  if (members.length === 0) return unknown;
  const most = members
    .map((member) => (isLoop(member) ? numberRange(member.question.input).max : 1))
    .reduce((a, b) => a + b);
  if ('count' in expression) return { type: 'number', min: 0, max: most };
  const each = either(members.map(inside).flatMap(operandsAt));
  if (each.type !== 'number') return unknown;
  if (!('sum' in expression)) return each;
  if (hasFractions(each)) return unknown;
  const { min = -Infinity, max = Infinity } = each;
  return { type: 'number', min: Math.min(0, min * most), max: Math.max(0, max * most) };
}
