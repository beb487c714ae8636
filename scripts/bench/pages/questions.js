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

/**
 * The same six boxes among the other kinds of question. A label quotes the first box, and a sum
 * follows the two numbers, so a key in any of them has more to change.
 */
function variedBlock(n) {
  const ticked = [`colours${n}`, 'Red'];
  return [
    { name: `name${n}`, kind: 'text', answer: 'Sam' },
    { name: `colours${n}`, kind: 'multiChoice', answer: ['Red', 'Blue'] },
    { name: `detail${n}`, kind: 'text', answer: 'Some', whenTicked: ticked, quotes: `name${n}` },
    { name: `amount${n}`, kind: 'money', answer: 20.55, whenTicked: ticked },
    { name: `low${n}`, kind: 'number', answer: 5 },
    { name: `high${n}`, kind: 'number', answer: 500, atLeast: `low${n}` },
    { name: `total${n}`, kind: 'workedOut', adds: [`low${n}`, `high${n}`] },
    { name: `warning${n}`, kind: 'notice', whenTicked: [`colours${n}`, 'Blue'] },
    { name: `proof${n}`, kind: 'file', answer: { fileId: 'a', fileName: 'a.pdf', size: 48_000 } },
    { name: `town${n}`, kind: 'text', answer: 'Leeds' },
  ];
}

export const rowQuestions = [
  { name: 'item', kind: 'text', answer: 'Lamp' },
  { name: 'paid', kind: 'number', answer: 5 },
  { name: 'worth', kind: 'number', answer: 500, atLeast: 'paid' },
];

export const labelOf = (name, quoted) => (quoted ? `The ${name} of ${quoted}?` : `Your ${name}?`);

export const byName = (questions, describe) =>
  Object.fromEntries(questions.map((question) => [question.name, describe(question)]));

/** Every question is required and answered, so that no validation can stop at a first fault. */
export function formOf(count, isVaried) {
  const blockAt = (_, index) => (isVaried && index % 2 === 0 ? variedBlock : block)(index + 1);
  const questions = Array.from({ length: count / 10 }, blockAt).flat();
  const answersTo = (some) =>
    byName(
      some.filter(({ answer }) => answer !== undefined),
      ({ answer }) => answer,
    );
  const rows = Array.from({ length: 3 }, () => answersTo(rowQuestions));
  return { questions, answers: { ...answersTo(questions), rows } };
}
