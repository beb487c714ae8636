// The browser decides what to ask, and the server what to accept. They must have the same to go on.
import { eachScheme } from '#config/checks/check.ts';
import {
  allMentions,
  mentionsToDraw,
  placesIn,
  placesReadBy,
  positionOfMention,
  throughFacts,
  type Mention,
} from '#config/checks/references/mentions.ts';
import type { BrandDraft, SchemeDraft } from '#config/draft.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import {
  buildQuestionnaire,
  conditionsOf,
  decide,
  judgeContext,
  projectQuestions,
  testsIn,
  testsTheViewer,
  type Place,
  type Test,
  type Truth,
} from '#renderer/engine/index.ts';
import type { Condition } from '#schemas/generated/config.ts';
import { rolesIn, type Role } from '../reachability/roles.ts';

type Judge = (test: Test) => Truth;

/** The tests in parts of a condition that are settled whatever the answers. */
function idleTests(condition: Condition, judge: Judge): Test[] {
  if (decide(condition, judge) !== undefined) return testsIn(condition);
  if ('not' in condition) return idleTests(condition.not, judge);
  const parts =
    ('all' in condition && condition.all) || ('any' in condition && condition.any) || [];
  return parts.flatMap((part) => idleTests(part, judge));
}

function faultsFor({ name, viewer }: Role, scheme: SchemeDraft, brand: BrandDraft): Finding[] {
  const { questionnaire, sections, forms, code } = scheme;
  const setting = { scheme: code, features: brand.settings.features ?? {} };
  const projected = projectQuestions({ sections, forms }, { ...setting, ...viewer });
  const told = new Set(placesIn(buildQuestionnaire(projected)).map(({ path }) => path));
  const judge: Judge = (test) =>
    'anonymous' in test || 'policy' in test
      ? undefined
      : judgeContext(test, { ...setting, viewer, policy: false });
  const canApply = ({ question: { input }, parent }: Place): boolean =>
    decide(input.conditional ?? { all: [] }, (test) =>
      testsTheViewer(test) ? undefined : judge(test),
    ) !== false &&
    (!parent || canApply(parent));
  const secretOf = (mention: Mention): string[] => {
    const { kind, node } = mention;
    if (kind === 'table')
      return [`a column of the table "${node.table}", which only the server has`];
    return placesReadBy(questionnaire, mention)
      .filter((place) => !told.has(place.path) && canApply(place))
      .map(({ question }) => `"${question.dottedName || question.id}", which is kept from ${name}`);
  };

  return placesIn(questionnaire).flatMap((place) => {
    if (!told.has(place.path)) return [];
    const { dottedName, id, input } = place.question;
    const idle = new Set<object>(conditionsOf(input).flatMap((each) => idleTests(each, judge)));
    return mentionsToDraw(questionnaire, place).flatMap((mention) => {
      const [secret] = idle.has(mention.node)
        ? []
        : throughFacts(questionnaire, [mention]).flatMap(secretOf);
      if (!secret) return [];
      const message = `"${dottedName || id}" depends on ${secret}, so the form and the server would disagree.`;
      return [errorAt(positionOfMention(mention), 'server-only', message)];
    });
  });
}

export const serverOnly = eachScheme((scheme, brand) =>
  rolesIn(allMentions(scheme, brand))
    .filter(({ policy, viewer }) => !policy && !viewer.anonymous)
    .flatMap((role) => faultsFor(role, scheme, brand)),
);
