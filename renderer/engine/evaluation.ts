import type { LocalDate } from '#foundation/calendar.ts';
import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type {
  Answers,
  Expression,
  LookupRow,
  Scalar,
  TableExpression,
  TableSource,
} from '#schemas/generated/config.ts';
import type { Value } from './numbers.ts';
import type { Place, Scope } from './places.ts';
import type { Questionnaire } from './questionnaire.ts';

export interface Viewer {
  anonymous: boolean;
  admin: boolean;
  permissions: readonly string[];
}

/** The days that a policy's facts count to. See judging.ts. */
export interface Judging {
  pricedOn: LocalDate;
  /** The last day on which something that is declared can have happened. */
  knownOn: LocalDate;
  /** The path of the question that gives the term's first day. */
  startDate: string;
  /** When whoever or whatever a place is about joined the term, unless that was at its start. */
  joinedOn: (evaluation: Evaluation, place: Place) => LocalDate | undefined;
}

export interface Context {
  today: LocalDate;
  timeZone: string;
  features: Readonly<Record<string, boolean>>;
  scheme: string;
  policy: boolean;
  /** On a policy, the answers that it already has, by section id. See policy-answers.ts. */
  policyAnswers?: Answers;
  judging?: Judging;
  viewer: Viewer;
}

export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
}

/** The part of an Ajv validator that the engine uses, so that standalone code will do. */
export interface Validator {
  (value: unknown): boolean;
  errors?: readonly SchemaError[] | null;
}

/** By question id, for each question that has a `schema`. */
export type Validators = ReadonlyMap<string, Validator>;

export interface TableReading {
  value: Value;
  source?: TableSource;
}

/** The tables behind coded answers and prices. Only a server has them; a browser trusts its own lookups. */
export interface ReferenceData {
  /** The day on which things are valued. On a policy, the day that each was priced or joined. */
  valuedOn: LocalDate;
  row(table: string, code: string): LookupRow | undefined;
  cell(table: string, code: string, column: string): TableReading | undefined;
  rate(expression: TableExpression, valueOf: (key: Expression) => Value): TableReading | undefined;
  vehicle(table: string, code: string, year: number): VehicleSpecification | undefined;
}

export interface Environment {
  questionnaire: Questionnaire;
  validators: Validators;
  context: Context;
  references?: ReferenceData;
}

/** What is wrong with an answer, as data. messages.ts words it. */
export interface Problem {
  code: string;
  /** The rule behind a code that the configuration named, for the fallback message. */
  rule?: string;
  /** The part of a composite value at fault, such as `postalCode`. */
  part?: string;
  /** The date or number that the answer went past. */
  limit?: string | number;
  /** The values that would have been accepted, or an example of one. */
  allowed?: readonly Scalar[];
  /** A policy may have been sold with such an answer, and if so may keep it. */
  unlessHeld?: boolean;
}

/** What was typed, understood. A blank has neither a value nor problems. */
export interface Reading {
  /** The normal form. Beside problems, only the valid parts of a composite. */
  value?: unknown;
  problems: readonly Problem[];
}

/** Told what happens while expressions are worked out. A fact that is remembered tells nothing. */
export interface Observer {
  /** These lines of a table gave a value. */
  read(source: TableSource): void;
  /** Every key had a value, yet no row fitted, and nothing says what to use instead. */
  noRow(expression: TableExpression): void;
  dividedByNought(): void;
}

/**
 * One set of answers under evaluation. The last three methods give the results of the functions
 * in assess.ts, and a driver decides how to remember them: evaluate.ts keeps them in maps, and
 * the browser in atoms, so that an answer re-evaluates only what depends on it.
 */
export interface Evaluation extends Environment {
  /** Where the answers cannot change, the facts that have been worked out, by scope and name. */
  facts?: Map<Scope, Map<string, Value>>;
  observer?: Observer;
  typed(place: Place): unknown;
  entryKeys(loop: Place): readonly string[];
  applies(place: Place): boolean;
  visible(place: Place): boolean;
  reading(place: Place): Reading;
}
