// What one role's browser may be told.
import type { Facts, Form, Input } from '#schemas/generated/config.ts';
import { conditionsOf, factsTestedBy, factsUsedBy } from './dependencies.ts';
import type { Context, Viewer } from './evaluation.ts';
import { decide, judgeContext, type Test, type Truth } from './logic.ts';
import type { QuestionnaireSource } from './questionnaire.ts';

export type Audience = Pick<Context, 'features' | 'scheme'> & Omit<Viewer, 'anonymous'>;

/** The same person signs in and buys, so `anonymous` and `policy` keep nothing from them. */
function canEverSee(input: Pick<Input, 'conditional' | 'hidden'>, audience: Audience): boolean {
  const context = { ...audience, policy: false, viewer: { ...audience, anonymous: false } };
  const judge = (test: Test): Truth =>
    'anonymous' in test || 'policy' in test ? undefined : judgeContext(test, context);
  return !input.hidden && (!input.conditional || decide(input.conditional, judge) !== false);
}

function projectInputs(inputs: readonly Input[], audience: Audience): Input[] {
  return inputs
    .filter((input) => canEverSee(input, audience))
    .map((input) =>
      input.inputs ? { ...input, inputs: projectInputs(input.inputs, audience) } : input,
    );
}

function projectForms(forms: readonly Form[], audience: Audience): Form[] {
  return forms
    .filter((form) => canEverSee(form, audience))
    .map((form) => ({ ...form, inputs: projectInputs(form.inputs, audience) }));
}

function factsNamedIn(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) => [
    ...conditionsOf(input).flatMap(factsTestedBy),
    ...(input.meta?.expression ? factsUsedBy(input.meta.expression) : []),
    ...factsNamedIn(input.inputs ?? []),
  ]);
}

/** Only the facts that questions need. The rest would give away how prices are made. */
function projectFacts({ facts = {}, lists }: Facts, forms: readonly Form[]): Facts {
  const needed = new Set(
    forms.flatMap(({ conditional, inputs }) => [
      ...(conditional ? factsTestedBy(conditional) : []),
      ...factsNamedIn(inputs),
    ]),
  );
  for (const name of needed) {
    const expression = facts[name];
    for (const used of expression ? factsUsedBy(expression) : []) needed.add(used);
  }
  const kept = Object.entries(facts).filter(([name]) => needed.has(name));
  return kept.length > 0 ? { lists, facts: Object.fromEntries(kept) } : {};
}

export function projectQuestions(
  source: QuestionnaireSource,
  audience: Audience,
): { sections: Form[]; forms: Form[]; facts: Facts } {
  const sections = projectForms(source.sections, audience);
  const forms = projectForms(source.forms ?? [], audience);
  return { sections, forms, facts: projectFacts(source.facts ?? {}, [...sections, ...forms]) };
}
