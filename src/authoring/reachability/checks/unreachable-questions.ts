import { allMentions, mentionsAt, throughFacts } from '#config/checks/references/mentions.ts';
import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { quoted } from '#config/suggest.ts';
import { locate, type Place } from '#renderer/engine/index.ts';
import { casesOf } from '../cases.ts';
import { explore, settingOf, type Explored, type Setting } from '../explore.ts';
import { showing } from '../goals.ts';
import type { Model } from '../model.ts';
import { undecided } from '../witness.ts';

/** A question that another scheme or a feature would show is switched off, not at fault. */
export function settingsOf(model: Model): Setting[] {
  const own = settingOf(model);
  const tests = allMentions(model.scheme, model.brand).flatMap(({ kind, node }) =>
    kind === 'context' ? [node] : [],
  );
  const schemes = new Set([
    own.scheme,
    ...tests.flatMap((test) => ('scheme' in test ? test.scheme : [])),
    '',
  ]);
  const names = [...new Set(tests.flatMap((test) => ('feature' in test ? [test.feature] : [])))];
  const features = [
    own.features,
    ...names.map((name) => ({ ...own.features, [name]: !own.features[name] })),
    ...[true, false].map((isOn) => Object.fromEntries(names.map((name) => [name, isOn]))),
  ];
  return [...schemes].flatMap((scheme) => features.map((each) => ({ scheme, features: each })));
}

function isRetired(place: Place | undefined): boolean {
  return place !== undefined && (place.question.input.hidden === true || isRetired(place.parent));
}

/** The questions that its conditions and bounds read, and the one that it is in. */
function restsOn({ questionnaire }: Model, place: Place): Place[] {
  const read = throughFacts(questionnaire, mentionsAt(place)).flatMap(
    ({ kind, node, scope }) =>
      (kind === 'input' && locate(questionnaire, scope, node)?.place) || [],
  );
  return place.parent ? [place.parent, ...read] : read;
}

export function unreachableQuestions(model: Model): Finding[] {
  const { questionnaire, brand, places, roles, broken } = model;
  const settings = settingsOf(model);
  const verdicts = new Map<string, Explored['verdict']>();
  // The last first: answers that show it often show a whole chain of questions before it.
  for (const place of places.toReversed()) {
    const { id, input } = place.question;
    if (!input.conditional || isRetired(place) || broken.has(id) || verdicts.has(id)) continue;
    const cases = casesOf({ ...brand, questionnaire }, [input.conditional], place.parent);
    if (cases?.every(({ holding }) => holding.length === 0)) {
      verdicts.set(id, 'none');
      continue;
    }
    const outcome = explore(model, { goals: showing(place) }, roles, settings);
    verdicts.set(id, outcome.verdict);
    if (outcome.verdict !== 'found') continue;
    for (const { place: read } of outcome.answers) {
      if (outcome.evaluation.visible(read)) verdicts.set(read.question.id, 'found');
    }
  }

  const lost = new Set<string>();
  const findings = places.flatMap((place) => {
    const { id, dottedName, input } = place.question;
    const verdict = verdicts.get(id);
    const sources = verdict === 'none' || verdict === 'undecided' ? restsOn(model, place) : [];
    const isEcho = [place.parent ?? [], sources]
      .flat()
      .some(({ question }) => lost.has(question.id));
    if (verdict === 'none' || isEcho) lost.add(id);
    if (isEcho || (verdict !== 'none' && verdict !== 'undecided')) return [];
    const at = positionOf(dottedName ? input : (brand.forms.get(id) ?? input), 'conditional');
    const name = `"${dottedName || id}"`;
    if (verdict === 'undecided') return [undecided(at, `${name} can ever be shown`)];
    const read = new Set(
      sources.filter((each) => each !== place.parent).map(({ question }) => question.dottedName),
    );
    const cause =
      read.size > 0
        ? `no valid answers to ${quoted([...read], 'conjunction')} meet its condition`
        : 'nobody meets its condition';
    // A table may gain the row that would show it.
    const report = sources.some(({ question }) => question.input.meta?.table) ? warningAt : errorAt;
    return [report(at, 'unreachable-question', `${name} can never be shown: ${cause}.`)];
  });
  for (const id of lost) broken.add(id);
  return findings;
}
