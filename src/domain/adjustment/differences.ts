// Two versions of a policy compared, in the words that its holder knows.
import {
  formPlace,
  pathWithin,
  sheetOf,
  summarise,
  wordingOf,
  type Place,
  type Voice,
} from '#renderer/engine/index.ts';
import type { Difference } from '#schemas/generated/api.ts';
import { voiceOf, wordsOf, type Product } from '../product.ts';
import { coverChoice, inputForCover } from '../proposal/state/covers.ts';
import { profileCodeAt, type Profile } from '../proposal/state/disclosure.ts';
import { evaluateDisclosure, type ProposalState } from '../proposal/state/proposal.ts';
import type { Reader } from '../proposal/views/quote-view.ts';
import { nameOf } from '../purchase/policyholder.ts';

interface Stated extends Pick<Difference, 'subject' | 'label'> {
  /** Set for an additional driver's answer. */
  profileCode?: string;
  text?: string;
}

/** Such as "Conviction 2: ", for a question inside an entry of a loop. */
function entryPrefix(place: Place, voice: Voice): string {
  if (!place.parent || !place.question.dottedName) return '';
  const above = entryPrefix(place.parent, voice);
  if (place.entry === undefined) return above;
  const { label = '', entry = label } = wordingOf(place.question, voice);
  return `${above}${entry.charAt(0).toUpperCase()}${entry.slice(1)} ${Number(place.entry) + 1}: `;
}

function statedAnswers(
  product: Product,
  { disclosure }: ProposalState,
  reader: Reader,
): Map<string, Stated> {
  const voice = voiceOf(product, reader.translate, reader.language);
  const evaluation = evaluateDisclosure(product, disclosure, reader);
  const rows = product.questionnaire.sections.flatMap((section) =>
    summarise(evaluation, formPlace(section), voice).filter(
      ({ place }) => place.question.kind === 'field',
    ),
  );
  return new Map(
    rows.map(({ place, shortLabel, text }) => {
      const { formId } = place.question;
      const driver = disclosure.others.find(
        ({ profileCode }) => profileCode === profileCodeAt(disclosure, place),
      );
      const subject = driver
        ? nameOf(product, driver.data)
        : (voice.wording[formId]?.title ?? formId);
      const key = [formId, driver?.profileCode, pathWithin(sheetOf(place), place)].join(' ');
      return [
        key,
        {
          subject,
          label: entryPrefix(place, voice) + shortLabel,
          profileCode: driver?.profileCode,
          text,
        },
      ];
    }),
  );
}

function coverDifferences(
  product: Product,
  before: ProposalState,
  after: ProposalState,
  reader: Reader,
): Difference[] {
  const { definition } = product;
  const said = (state: ProposalState, id: string): string =>
    reader.translate(
      coverChoice(definition, state, id) ? 'differences.included' : 'differences.notIncluded',
    );
  return definition.underwriting.covers
    .filter(({ id, optional }) => optional && !inputForCover(definition, id))
    .map(({ id }) => ({
      subject: reader.translate('differences.addOns'),
      label: wordsOf(product, reader.language).product.covers[id]?.title ?? id,
      before: said(before, id),
      after: said(after, id),
    }));
}

function driversOnlyIn(one: ProposalState, other: ProposalState): Profile[] {
  return one.disclosure.others.filter(({ profileCode }) =>
    other.disclosure.others.every((driver) => driver.profileCode !== profileCode),
  );
}

/** A driver who is added shows as added, then with each of their answers. One who is removed shows once. */
export function differencesBetween(
  product: Product,
  before: ProposalState,
  after: ProposalState,
  reader: Reader,
): Difference[] {
  const [old, next] = [
    statedAnswers(product, before, reader),
    statedAnswers(product, after, reader),
  ];
  const removed = driversOnlyIn(before, after);
  const answers = [...new Map([...next, ...old])]
    .filter(([, stated]) => !removed.some(({ profileCode }) => profileCode === stated.profileCode))
    .map(([key, stated]) => {
      const { subject, label } = next.get(key) ?? stated;
      return { subject, label, before: old.get(key)?.text, after: next.get(key)?.text };
    });
  const departures = removed.map((driver) => ({
    subject: nameOf(product, driver.data),
    label: reader.translate('differences.driver'),
    before: reader.translate('differences.covered'),
    after: reader.translate('differences.removed'),
  }));
  const arrivals = driversOnlyIn(after, before).map((driver): Difference => ({
    subject: nameOf(product, driver.data),
    label: reader.translate('differences.driver'),
    after: reader.translate('differences.added'),
  }));
  return [
    ...arrivals,
    ...answers,
    ...departures,
    ...coverDifferences(product, before, after, reader),
  ].filter((difference) => difference.before !== difference.after);
}

/** Every answer that has been given, as the difference from having none. */
export function answersInWords(
  product: Product,
  state: ProposalState,
  reader: Reader,
): Difference[] {
  return [...statedAnswers(product, state, reader).values()].flatMap(({ subject, label, text }) =>
    text === undefined ? [] : { subject, label, after: text },
  );
}
