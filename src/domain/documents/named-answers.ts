import { isList, valueAt } from '#foundation/data.ts';
import { summariseValue, type Question, type Voice } from '#renderer/engine/index.ts';

/** A field is `{ value, text }`, a group holds its questions, and a loop is a list of groups. */
export type NamedAnswers = Record<string, unknown>;

/**
 * A form's answers for a template, leaving out questions whose ids are not in `seen`. Each is also
 * under its earlier names, so that renaming a question breaks no template.
 */
export function namedAnswers(
  parent: Question,
  answers: unknown,
  voice: Voice,
  seen: ReadonlySet<string>,
): NamedAnswers {
  const describe = (question: Question, value: unknown): unknown => {
    if (question.kind === 'field') return { value, text: summariseValue(question, value, voice) };
    const named = (each: unknown): NamedAnswers => namedAnswers(question, each, voice, seen);
    return isList(value) ? value.map(named) : named(value);
  };
  const answered = [...parent.children.values()].flatMap((question) => {
    const { input } = question;
    const value = valueAt(answers, [input.name]) ?? undefined;
    if (value === undefined || !seen.has(question.id)) return [];
    return [{ input, answer: describe(question, value) }];
  });
  return Object.fromEntries([
    ...answered.flatMap(({ input, answer }) =>
      (input.renamedFrom ?? []).map((old) => [old, answer]),
    ),
    ...answered.map(({ input, answer }) => [input.name, answer]),
  ]);
}
