// Turns what a validator reports into the one problem that a person should be told of.
import { isList, isScalar } from '#foundation/data.ts';
import type { Scalar } from '#schemas/generated/config.ts';
import type { Evaluation, Problem, SchemaError } from '../evaluation.ts';
import type { Place } from '../places.ts';

/** The formats that are enforced as the standard defines them, with an example for the message. */
export const formatExamples: Readonly<Record<string, string>> = {
  date: '2027-03-31',
  email: 'name@example.com',
};

function allowedBy({ keyword, params }: SchemaError): Scalar[] {
  if (keyword === 'format') return [formatExamples[String(params.format)] ?? []].flat();
  const values = isList(params.allowedValues) ? params.allowedValues : [params.allowedValue];
  return values.filter(isScalar);
}

function toProblem(error: SchemaError, { question }: Place): Problem {
  const { keyword, instancePath, params } = error;
  const { missingProperty, limit = params.multipleOf } = params;
  const lacks = question.kind !== 'field' && typeof missingProperty === 'string';
  const part = [...instancePath.split('/').slice(1), ...(lacks ? [missingProperty] : [])].join('.');
  const allowed = allowedBy(error);
  return {
    code: keyword,
    ...(lacks && { rule: 'incomplete' }),
    ...(part && { part }),
    ...(typeof limit === 'number' && { limit }),
    ...(allowed.length > 0 && { allowed }),
  };
}

const offersAlternatives = ({ keyword, params }: SchemaError): boolean =>
  keyword === 'anyOf' || (keyword === 'oneOf' && !params.passingSchemas);

/** Meeting any one alternative would do, so the person is told of them all, or else of the first. */
function amongAlternatives(code: string, faults: SchemaError[], place: Place): Problem {
  const problems = faults.map((fault) => toProblem(fault, place));
  const [first = { code }] = problems;
  if (problems.every((each) => each.code === 'required')) return { code, rule: 'required' };
  const isListed = ({ code: own, part }: Problem): boolean =>
    ['const', 'enum'].includes(own) && part === first.part;
  const listed = problems.every(isListed) && problems.flatMap(({ allowed = [] }) => allowed);
  return { ...first, code, rule: first.code, ...(listed && { allowed: listed }) };
}

export function schemaProblems(evaluation: Evaluation, place: Place, value: unknown): Problem[] {
  const validate = evaluation.validators.get(place.question.id);
  if (!validate || validate(value)) return [];
  // The last is the keyword that failed. Any before it are those of the schemas inside it.
  const errors = validate.errors ?? [];
  const last = errors.at(-1);
  if (!last) return [{ code: 'invalid' }];
  if (!offersAlternatives(last)) return [toProblem(last, place)];
  const faults = errors.filter((error) => !offersAlternatives(error));
  return [amongAlternatives(last.keyword, faults, place)];
}
