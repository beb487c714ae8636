// The benchmark's form in Coverform's configuration language.
import { byName, labelOf, largestNumber, options, rowQuestions, textLength } from './questions.js';

const kinds = {
  text: { schema: { minLength: textLength.min, maxLength: textLength.max } },
  number: { schema: { minimum: 0, maximum: largestNumber } },
  money: {
    type: 'number',
    schema: { type: 'number', multipleOf: 0.01, minimum: 0, maximum: largestNumber },
  },
  choice: { schema: { enum: options } },
  multiChoice: { schema: { enum: options } },
  file: { meta: { accept: ['pdf'], maxSize: 1_000_000 } },
  notice: { validation: undefined },
  workedOut: { validation: undefined },
};

function inputOf({ name, kind, when, whenTicked, atLeast, adds }) {
  return {
    name,
    type: kind,
    validation: { required: true, ...(atLeast && { atLeast: { tooLow: { input: atLeast } } }) },
    ...kinds[kind],
    ...(when && { conditional: { input: when[0], equals: when[1] } }),
    ...(whenTicked && { conditional: { input: whenTicked[0], includes: whenTicked[1] } }),
    ...(adds && { meta: { expression: { add: adds.map((input) => ({ input })) } } }),
  };
}

const wordsOf = ({ name, kind, quotes }) => ({
  label: labelOf(name, quotes && `{{${quotes}|you}}`),
  ...(kinds[kind]?.schema?.enum && {
    options: Object.fromEntries(options.map((each) => [each, each])),
  }),
  errors: { tooLow: 'This is too low' },
});

export function configurationOf(questions) {
  const loop = { name: 'rows', type: 'loop', inputs: rowQuestions.map(inputOf) };
  const inRows = rowQuestions.map((question) => [`rows.${question.name}`, wordsOf(question)]);
  const words = { ...byName(questions, wordsOf), rows: {}, ...Object.fromEntries(inRows) };
  return {
    questions: { sections: [], forms: [{ id: 'form', inputs: [...questions.map(inputOf), loop] }] },
    wording: { form: { questions: words } },
  };
}
