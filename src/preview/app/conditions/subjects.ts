// What a condition can test, from where it stands.
import { offeredBy } from '#authoring/conditions/options.ts';
import { placesUnder } from '#config/checks/references/mentions.ts';
import { formPlace, locate } from '#renderer/engine/index.ts';
import type { Question, Questionnaire, Scope } from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { FormWording, InputReference } from '#schemas/generated/config.ts';
import { labelOf } from '../design/forms.ts';
import { yesOrNo, type Choice } from '../panels/boxes.tsx';
import { inWords } from '../panels/titles.ts';

export interface Subject {
  reference: InputReference | { fact: string };
  text: string;
  group: string;
  /** Absent for a fact. */
  question?: Question;
  /** `any` is for a fact or a part of an answer, whose type is not declared. */
  kind: 'option' | 'ticks' | 'number' | 'date' | 'text' | 'any';
  options: Choice[];
}

type Words = { wording: Record<string, FormWording> };

const kinds: Partial<Record<Question['input']['type'], Subject['kind']>> = {
  multiChoice: 'ticks',
  number: 'number',
  loop: 'number',
  date: 'date',
  startDate: 'date',
  monthYear: 'date',
  dateTime: 'date',
};

function optionsOf({ wording }: Words, { input, formId, dottedName }: Question): Choice[] {
  const texts = wording[formId]?.questions[dottedName]?.options ?? {};
  if (input.type === 'yesNo' || input.type === 'checkbox') return yesOrNo;
  return offeredBy(input).map((value) => {
    // A leaf of a tree may be worded only as "Locked".
    const worded = input.type === 'cascadingChoice' ? undefined : texts[String(value)];
    return { value, text: worded ?? inWords(String(value)) };
  });
}

/** The shortest way to name a question from here, if there is one. */
function referenceTo(
  questionnaire: Questionnaire,
  scope: Scope,
  question: Question,
): InputReference | undefined {
  const names = question.dottedName.split('.');
  return [
    ...names.map((_, at) => ({ input: names.slice(-1 - at).join('.') })),
    { input: question.dottedName, section: question.formId },
  ].find((each) => locate(questionnaire, scope, each)?.place.question === question);
}

export function subjectsOf(questionnaire: Questionnaire, scope: Scope, words: Words): Subject[] {
  const own = questionnaire.forms.get(scope?.question.formId ?? '');
  const questions = [...new Set([...questionnaire.sections, ...(own ? [own] : [])])]
    .flatMap((form) => placesUnder(formPlace(form)))
    .map(({ question }) => question)
    .filter(({ dottedName, kind }) => dottedName && (kind === 'field' || kind === 'loop'));
  const answers = questions.flatMap((question): Subject[] => {
    const reference = referenceTo(questionnaire, scope, question);
    if (!reference) return [];
    const text = labelOf(words, question);
    const group = labelOf(words, { ...question, dottedName: '' });
    const options = optionsOf(words, question);
    const kind = kinds[question.input.type] ?? (options.length > 0 ? 'option' : 'text');
    const parts = (definitionOf(question.input)?.parts ?? []).map((part): Subject => ({
      reference: { ...reference, input: `${reference.input}.${part}` },
      text: `${text}: ${inWords(part.split('.').at(-1) ?? '').toLowerCase()}`,
      group,
      kind: 'any',
      options: [],
    }));
    return [{ reference, text, group, question, kind, options }, ...parts];
  });
  const facts = [...questionnaire.facts.keys()].map((fact): Subject => ({
    reference: { fact },
    text: inWords(fact),
    group: 'Facts',
    kind: 'any',
    options: [],
  }));
  return [...answers, ...facts];
}

export function keyOf(reference: Subject['reference']): string {
  if ('fact' in reference) return `fact ${reference.fact}`;
  return [reference.section, reference.input].filter(Boolean).join(': ');
}

/** One that is not in the list, such as a name within an entry, is shown as it is written. */
export function subjectOf(subjects: readonly Subject[], test: Subject['reference']): Subject {
  const reference =
    'fact' in test ? { fact: test.fact } : { input: test.input, section: test.section };
  const name = 'fact' in test ? test.fact : test.input;
  const named = subjects.filter(
    (each) => 'input' in each.reference && each.reference.input === name,
  );
  const known =
    subjects.find((each) => keyOf(each.reference) === keyOf(test)) ??
    named.find(({ question }) => 'section' in test && question?.formId === test.section);
  return known ?? { reference, text: inWords(name), group: 'Other', kind: 'any', options: [] };
}
