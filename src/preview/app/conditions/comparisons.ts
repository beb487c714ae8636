// The ways of comparing each kind of subject, and a condition as a sentence.
import { conditionInWords } from '#authoring/conditions/in-words.ts';
import type { Condition, FactTest, InputTest, Scalar } from '#schemas/generated/config.ts';
import { subjectOf, type Subject } from './subjects.ts';

export type Comparing = InputTest | FactTest;
export type Comparison = Exclude<keyof InputTest, 'input' | 'section'>;

const inOrder: Comparison[] = ['min', 'max', 'above', 'below'];

export const comparisonsFor: Record<Subject['kind'], Comparison[]> = {
  option: ['equals', 'in', 'answered'],
  ticks: ['includes', ...inOrder, 'answered'],
  number: [...inOrder, 'equals', 'in', 'answered'],
  date: ['answered', ...inOrder, 'equals'],
  text: ['answered', 'equals', 'in'],
  any: [...inOrder, 'equals', 'in', 'answered'],
};

const texts: Record<Comparison, string> = {
  equals: 'is',
  in: 'is one of',
  includes: 'includes',
  min: 'is at least',
  max: 'is at most',
  above: 'is above',
  below: 'is below',
  answered: 'is answered',
};

export const isComparison = (key: unknown): key is Comparison =>
  typeof key === 'string' && Object.hasOwn(texts, key);

export const textOfComparison = (comparison: Comparison): string => texts[comparison];

/** The value to compare with at first. `was` is kept where it still makes sense. */
export function startingValue(
  subject: Subject,
  comparison: Comparison,
  today: string,
  was?: unknown,
): unknown {
  if (comparison === 'answered') return true;
  const { kind, options } = subject;
  const isCount = kind === 'ticks' && comparison !== 'includes';
  const [first] = [was].flat();
  const isKept =
    options.length > 0 && !isCount
      ? options.some(({ value }) => value === first)
      : typeof first === 'number' || (typeof first === 'string' && !isCount);
  const fresh = kind === 'date' ? today : kind === 'text' ? '' : 1;
  const value = isKept ? first : ((isCount ? undefined : options[0]?.value) ?? fresh);
  return comparison === 'in' ? [value] : value;
}

export function firstTestOf({ reference, kind, options }: Subject): Condition {
  const value = options[0]?.value;
  if (value === undefined)
    return kind === 'number' ? { ...reference, min: 1 } : { ...reference, answered: true };
  return kind === 'ticks' && 'input' in reference
    ? { ...reference, includes: value }
    : { ...reference, equals: value };
}

function worded(condition: Condition, subjects: readonly Subject[]): Condition {
  const word = (part: Condition): Condition => worded(part, subjects);
  if ('all' in condition) return { all: condition.all.map(word) };
  if ('any' in condition) return { any: condition.any.map(word) };
  if ('not' in condition) return { not: word(condition.not) };
  if (!('input' in condition || 'fact' in condition)) return condition;
  const { text, options } = subjectOf(subjects, condition);
  const option = (value: Scalar): Scalar =>
    options.find((each) => each.value === value)?.text ?? value;
  return {
    ...condition,
    input: `“${text}”`,
    ...(condition.equals !== undefined && { equals: option(condition.equals) }),
    ...(condition.in && { in: condition.in.map(option) }),
    ...('includes' in condition &&
      condition.includes !== undefined && { includes: option(condition.includes) }),
  };
}

/** In the words that a customer sees, and not the names in the files. */
export function sentenceOf(condition: Condition, subjects: readonly Subject[]): string {
  return `When ${conditionInWords(worded(condition, subjects))}.`;
}
