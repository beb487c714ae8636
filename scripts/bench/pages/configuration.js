// The benchmark's form in Coverform's configuration language.
import { byName, labelOf, largestNumber, options, rowQuestions, textLength } from './questions.js';

const schemas = {
  text: { minLength: textLength.min, maxLength: textLength.max },
  number: { minimum: 0, maximum: largestNumber },
  choice: { enum: options },
};

function inputOf({ name, kind, when, atLeast }) {
  return {
    name,
    type: kind,
    schema: schemas[kind],
    validation: { required: true, ...(atLeast && { atLeast: { tooLow: { input: atLeast } } }) },
    ...(when && { conditional: { input: when[0], equals: when[1] } }),
  };
}

const wordsOf = ({ name, kind }) => ({
  label: labelOf(name),
  ...(kind === 'choice' && { options: Object.fromEntries(options.map((each) => [each, each])) }),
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
