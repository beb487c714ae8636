// The one form that every contender draws, in terms that belong to none of them.

export const options = ['Red', 'Green', 'Blue'];
export const textLength = { min: 2, max: 30 };
export const largestNumber = 9999;

/** Ten questions: three are conditional, of which two are asked, and one is bounded by another. */
function block(n) {
  return [
    { name: `name${n}`, kind: 'text', answer: 'Sam' },
    { name: `has${n}`, kind: 'yesNo', answer: true },
    { name: `detail${n}`, kind: 'text', answer: 'Some', when: [`has${n}`, true] },
    { name: `amount${n}`, kind: 'number', answer: 20, when: [`has${n}`, true] },
    { name: `low${n}`, kind: 'number', answer: 5 },
    { name: `high${n}`, kind: 'number', answer: 500, atLeast: `low${n}` },
    { name: `colour${n}`, kind: 'choice', answer: 'Red' },
    { name: `shade${n}`, kind: 'text', when: [`colour${n}`, 'Blue'] },
    { name: `agrees${n}`, kind: 'yesNo', answer: false },
    { name: `town${n}`, kind: 'text', answer: 'Leeds' },
  ];
}

export const rowQuestions = [
  { name: 'item', kind: 'text', answer: 'Lamp' },
  { name: 'paid', kind: 'number', answer: 5 },
  { name: 'worth', kind: 'number', answer: 500, atLeast: 'paid' },
];

export const labelOf = (name) => `Your ${name}?`;

export const byName = (questions, describe) =>
  Object.fromEntries(questions.map((question) => [question.name, describe(question)]));

/** Every question is required and answered, so that no validation can stop at a first fault. */
export function formOf(count) {
  const questions = Array.from({ length: count / 10 }, (_, index) => block(index + 1)).flat();
  const answersTo = (some) =>
    byName(
      some.filter(({ answer }) => answer !== undefined),
      ({ answer }) => answer,
    );
  const rows = Array.from({ length: 3 }, () => answersTo(rowQuestions));
  return { questions, answers: { ...answersTo(questions), rows } };
}
