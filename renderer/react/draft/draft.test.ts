import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadConfiguration } from '#config/load.ts';
import standard from '../../../product-config/halden/examples/standard.json' with { type: 'json' };
import { entriesOf } from '../../engine/answers.ts';
import { keptSections, problemsUnder, visiblePlaces } from '../../engine/collect.ts';
import { evaluate } from '../../engine/evaluate.ts';
import { childPlaces, formPlace, isLoop } from '../../engine/places.ts';
import { buildQuestionnaire } from '../../engine/questionnaire.ts';
import { compileValidators } from '../../engine/schemas/compile-validators.ts';
import { leavesOf } from '../../widgets/cascading-choice/definition.ts';
import { optionsOf } from '../../widgets/choice/definition.ts';
import { createActivity } from './activity.ts';
import { createDraft, setAnswer } from './draft.ts';
import { addEntry, closeEntry, removeEntry } from './entries.ts';

const { configuration }: any = await loadConfiguration('product-config');
const product = configuration.brands.find(({ id }) => id === 'halden').products.get('subscription');
const questionnaire = buildQuestionnaire(product.definition);
const viewer = { anonymous: true, admin: false, permissions: [] };
const context = {
  today: standard.today,
  timeZone: 'Europe/London',
  features: {},
  scheme: 'subscription',
  policy: false,
  viewer,
};
const environment = { questionnaire, validators: compileValidators(questionnaire), context };

function candidates({ question: { input } }) {
  if (input.type === 'yesNo') return [true, true, false, null];
  const choices = [...optionsOf(input), ...leavesOf(input.meta?.choices ?? [])];
  return choices.length > 0
    ? choices
    : [null, '', '7', 'Sam', '2012-01-01', '2025-02', '2026-01-31'];
}

/** Everything typed, as plain data, whether or not it applies. */
function typedUnder(current, place) {
  if (place.question.kind === 'field') return current.typed(place);
  if (isLoop(place)) return entriesOf(current, place).map((entry) => typedUnder(current, entry));
  return Object.fromEntries(
    childPlaces(place).map((child) => [child.question.input.name, typedUnder(current, child)]),
  );
}

const verdict = (evaluation, root) => ({
  asked: visiblePlaces(evaluation, root).map(({ question }) => question.id),
  problems: problemsUnder(evaluation, root).map(({ place, code }) => [place.question.id, code]),
  kept: keptSections(evaluation),
});

test('the atoms and a fresh evaluation agree after every edit', () => {
  const sections = questionnaire.sections.filter(({ kind }) => kind === 'group');
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 20, maxLength: 60 });
  const agree = fc.property(fc.constantFrom(...sections), edits, (section, steps) => {
    const root = formPlace(section);
    const draft = createDraft(environment, standard.answers, root, createActivity(root));
    draft.store.sub(draft.blocked, () => {});
    for (const [where, what] of steps) {
      const places = visiblePlaces(draft.current, root).filter(
        ({ question }) => question.kind !== 'group',
      );
      const place = places[where % places.length]!;
      if (isLoop(place)) closeEntry(draft, addEntry(draft, place));
      else if (place.entry) removeEntry(draft, place);
      else setAnswer(draft, place, candidates(place)[what % candidates(place).length]);

      const answers = { ...standard.answers, [section.id]: typedUnder(draft.current, root) };
      const expected = verdict(evaluate(environment, answers), root);
      expect(verdict(draft.current, root)).toEqual(expected);
      expect(draft.store.get(draft.blocked)).toBe(expected.problems.length > 0);
    }
  });
  fc.assert(agree, { seed: 2027, numRuns: 60 });
});
