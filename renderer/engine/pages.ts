// A section that is split into pages. Which of them there are follows from the answers.
import type { Form } from '#schemas/generated/config.ts';
import { isReadOnly } from './assess.ts';
import { problemsUnder, visiblePlaces } from './collect.ts';
import type { Evaluation } from './evaluation.ts';
import { childPlaces, isLoop, type Place } from './places.ts';
import { kindOf } from './questionnaire.ts';

export interface Page {
  id: string;
  /** Its top-level inputs. */
  names: string[];
}

export interface OpenPage extends Page {
  /** The top-level questions on it that this viewer is asked. */
  questions: Place[];
  isFaulty: boolean;
  isBlank: boolean;
}

const addressOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Every page that a section can have, in order. One that is not split has none. */
export function pagesOf({ inputs, onePerPage }: Form): Page[] {
  if (!onePerPage && inputs.every(({ page }) => page === undefined)) return [];
  const pages: Page[] = [];
  const firstQuestion = inputs.find((input) => kindOf(input) !== 'display');
  let id: string | undefined;
  for (const input of inputs) {
    const { name } = input;
    const isDisplay = kindOf(input) === 'display';
    // A search and what it fills are one thing to ask.
    const finder = inputs.find(({ meta }) => meta?.finds === name)?.name ?? '';
    const ofFinder = pages.find(({ names }) => names.includes(finder))?.id;
    const stays = isDisplay || !onePerPage ? id : undefined;
    const opener = isDisplay ? (firstQuestion ?? input) : input;
    id = input.page ?? ofFinder ?? stays ?? opener.page ?? addressOf(opener.name);
    const page = pages.find((each) => each.id === id);
    if (page) page.names.push(name);
    else pages.push({ id, names: [name] });
  }
  return pages;
}

/** The pages on which there is now something to answer or, if one only tells, something to read. */
export function openPages(
  evaluation: Evaluation,
  sheet: Place,
  pages: readonly Page[],
): OpenPage[] {
  const isQuestion = ({ question }: Place): boolean => question.kind !== 'display';
  return pages.flatMap((page) => {
    const own = childPlaces({ ...sheet, only: page.names });
    const shown = own.flatMap((place) => visiblePlaces(evaluation, place));
    const asked = shown.filter(
      (place) =>
        (place.question.kind === 'field' || isLoop(place)) && !isReadOnly(evaluation, place),
    );
    if ((own.some(isQuestion) ? asked : shown).length === 0) return [];
    const problems = own.flatMap((place) => problemsUnder(evaluation, place));
    return {
      ...page,
      questions: own.filter((place) => isQuestion(place) && evaluation.visible(place)),
      isFaulty: problems.some(({ place }) => !isReadOnly(evaluation, place)),
      isBlank: asked.every((place) => evaluation.typed(place) === undefined),
    };
  });
}
