// Lays the progress of many quotes along one configuration's sections, questions and rules.
import { flatten, spokenWording, type Voice } from '#renderer/engine/index.ts';
import type { Funnel, FunnelRule, FunnelSection } from '#schemas/generated/api.ts';
import { sum } from '../../money.ts';
import { voiceOf, wordsOf, type Product } from '../../product.ts';
import { describeReferral } from '../../rating/describe.ts';
import { isDeclined, referringRules } from '../../rating/underwrite.ts';
import { hasReached, type Progress, type Stage } from '../state/progress.ts';
import type { Reader } from './quote-view.ts';

/** How many quotes have exactly this progress. */
export interface Tally {
  progress: Progress;
  quotes: number;
}

type Speaker = Pick<Reader, 'translate' | 'language'>;

export const isCounted = ({ origin }: Progress): boolean => origin !== 'copy';

const countWhere = (tallies: Tally[], test: (progress: Progress) => boolean): number =>
  sum(tallies.filter(({ progress }) => test(progress)).map(({ quotes }) => quotes));

function sectionsOf({ questionnaire }: Product, tallies: Tally[], voice: Voice): FunnelSection[] {
  const { sections } = questionnaire;
  const placeOf = ({ stoppedAt }: Progress): number => {
    if (stoppedAt === undefined) return sections.length;
    return Math.max(
      0,
      sections.findIndex(({ id }) => `${stoppedAt}.`.startsWith(`${id}.`)),
    );
  };
  return sections.map((section, place) => ({
    id: section.id,
    title: voice.wording[section.id]?.title ?? section.id,
    reached: countWhere(tallies, (progress) => placeOf(progress) >= place),
    stopped: countWhere(tallies, (progress) => placeOf(progress) === place),
    questions: flatten(section)
      .filter(({ kind, dottedName }) => dottedName && kind !== 'display')
      .map((question) => ({
        id: question.id,
        label: spokenWording(question, voice).shortLabel ?? question.dottedName,
        stopped: countWhere(tallies, ({ stoppedAt }) => stoppedAt === question.id),
      })),
  }));
}

function rulesOf(product: Product, tallies: Tally[], speaker: Speaker): FunnelRule[] {
  const { definition } = product;
  const words = wordsOf(product, speaker.language).product;
  const ids = new Set([
    ...referringRules(definition.underwriting).map(({ id }) => id),
    ...tallies.flatMap(({ progress }) => progress.rules ?? []),
  ]);
  return [...ids]
    .map((id) => ({
      id,
      message: describeReferral(definition, words, id) ?? speaker.translate('changes.unpriced'),
      declines: isDeclined(definition.underwriting, [id]),
      quotes: countWhere(tallies, ({ rules = [] }) => rules.includes(id)),
    }))
    .toSorted((left, right) => right.quotes - left.quotes);
}

/** Of those who filled in the form, unless it is a partner's, whose customers did not. */
export function funnelOf(
  product: Product,
  all: Tally[],
  speaker: Speaker,
  ofPartner: boolean,
): Omit<Funnel, 'release'> {
  const wanted = all.filter(({ progress }) => ofPartner || !progress.origin);
  const counted = wanted.filter(({ progress }) => isCounted(progress));
  const reached = (stage: Stage, tallies = counted): number =>
    countWhere(tallies, (progress) => hasReached(progress, stage));
  const voice = voiceOf(product, speaker.translate, speaker.language);
  return {
    sections: ofPartner ? [] : sectionsOf(product, counted, voice),
    reached: {
      started: reached('started'),
      rated: reached('rated'),
      priced: reached('priced'),
      // It may be the copy that is bought.
      accepted: reached('accepted', wanted),
      bought: reached('bought', wanted),
    },
    prefilled: ofPartner ? 0 : countWhere(all, ({ origin }) => origin === 'prefilled'),
    rules: rulesOf(product, counted, speaker),
  };
}
