// The engine passes over a rule of `validation` that is about another kind of answer.
import { eachQuestion } from '#config/checks/check.ts';
import { errorAt } from '#config/findings.ts';
import { keyPositionOf } from '#config/source/positions.ts';
import type { Question } from '#renderer/engine/index.ts';
import type { Validation } from '#schemas/generated/config.ts';
import type { JsonType } from '#config/checks/questions/schema-keywords.ts';
import { outlineOf } from '../json-schema/outline.ts';
import { isDateInput } from '../reachability/possible-values.ts';

type Fits = (question: Question) => boolean;

const holds =
  (type: JsonType): Fits =>
  (question) =>
    outlineOf(question).types?.includes(type) ?? true;
const isDate: Fits = ({ input }) => isDateInput(input);

const rules: [keyof Validation, about: string, Fits][] = [
  ['accepted', 'a tick or a yes', holds('boolean')],
  ['blacklist', 'text', holds('string')],
  ['minYear', 'a date', isDate],
  ['earliest', 'a date', isDate],
  ['latest', 'a date', isDate],
  ['atLeast', 'a number', holds('number')],
  ['atMost', 'a number', holds('number')],
];

export const idleRules = eachQuestion((question) => {
  const { validation, type } = question.input;
  return rules.flatMap(([rule, about, fits]) => {
    if (!validation || !(rule in validation) || fits(question)) return [];
    const message = `"${rule}" is a rule about ${about}, so it can never apply to a ${type} input.`;
    return [errorAt(keyPositionOf(validation, rule), 'idle-keyword', message)];
  });
});
