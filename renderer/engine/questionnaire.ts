import type { Expression, Facts, Form, Input } from '#schemas/generated/config.ts';

/** An input in the tree. A section is a group, and a repeating section is a loop. */
export interface Question {
  /** The form's id, then the dotted name. */
  id: string;
  formId: string;
  /** Its name within the form, with those of the groups and loops above it. Empty for a form. */
  dottedName: string;
  /** A display is only read, and has no answer. */
  kind: 'field' | 'group' | 'loop' | 'display';
  input: Input;
  children: ReadonlyMap<string, Question>;
}

export interface QuestionnaireSource {
  sections: readonly Form[];
  forms?: readonly Form[];
  facts?: Facts;
}

export interface Questionnaire {
  /** These make up one set of answers, and see each other's. */
  sections: readonly Question[];
  /** The sections and every other form, by id. */
  forms: ReadonlyMap<string, Question>;
  facts: ReadonlyMap<string, Expression>;
  lists: ReadonlyMap<string, readonly string[]>;
}

export function kindOf({ type }: Input): Question['kind'] {
  if (type === 'notice' || type === 'workedOut') return 'display';
  return type === 'group' || type === 'loop' ? type : 'field';
}

function toQuestion(input: Input, formId: string, names: readonly string[]): Question {
  const children = (input.inputs ?? []).map((child): [string, Question] => [
    child.name,
    toQuestion(child, formId, [...names, child.name]),
  ]);
  return {
    id: [formId, ...names].join('.'),
    formId,
    dottedName: names.join('.'),
    kind: kindOf(input),
    input,
    children: new Map(children),
  };
}

function formToQuestion({ id, repeat, conditional, inputs }: Form): Question {
  const shape: Pick<Input, 'type' | 'schema'> = repeat
    ? { type: 'loop', schema: { maxItems: repeat.max } }
    : { type: 'group' };
  return toQuestion({ name: id, conditional, inputs, ...shape }, id, []);
}

export function buildQuestionnaire(source: QuestionnaireSource): Questionnaire {
  const sections = source.sections.map(formToQuestion);
  const others = (source.forms ?? []).map(formToQuestion);
  return {
    sections,
    forms: new Map([...sections, ...others].map((form) => [form.id, form])),
    facts: new Map(Object.entries(source.facts?.facts ?? {})),
    lists: new Map(Object.entries(source.facts?.lists ?? {})),
  };
}

/** A question and all those under it, in the order asked. */
export function flatten(question: Question): Question[] {
  return [question, ...[...question.children.values()].flatMap(flatten)];
}

/** What a stored answer must fit. The `enum` of a multiChoice lists its options, and not its answers. */
export function storedSchemaOf({ type, schema }: Input): Input['schema'] {
  if (type !== 'multiChoice' || !schema) return schema;
  const { enum: _options, ...ofList } = schema;
  return ofList;
}
