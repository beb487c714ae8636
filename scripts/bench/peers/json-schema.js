// The benchmark's form as JSON Schema, for RJSF and JSON Forms.
import {
  byName,
  labelOf,
  largestNumber,
  options,
  rowQuestions,
  textLength,
} from '../pages/questions.js';

const types = {
  text: { type: 'string', minLength: textLength.min, maxLength: textLength.max },
  number: { type: 'integer', minimum: 0, maximum: largestNumber },
  yesNo: { type: 'boolean' },
  choice: { type: 'string', enum: options },
};

export function objectOf(questions) {
  return {
    type: 'object',
    required: questions.map(({ name }) => name),
    properties: byName(questions, ({ name, kind, atLeast }) => ({
      ...types[kind],
      title: labelOf(name),
      ...(atLeast && { minimum: { $data: `1/${atLeast}` } }),
    })),
  };
}

/** `asked` are the questions that it lists whatever the answers. */
export function schemaOf(questions, asked) {
  const rows = { type: 'array', items: objectOf(rowQuestions) };
  const conditions = questions
    .filter(({ when }) => when)
    .map((question) => ({
      if: { properties: { [question.when[0]]: { const: question.when[1] } } },
      // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's keyword
      then: objectOf([question]),
    }));
  return {
    ...objectOf(questions.filter(({ when }) => !when)),
    properties: { ...objectOf(asked).properties, rows },
    allOf: conditions,
  };
}
