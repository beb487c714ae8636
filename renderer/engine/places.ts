import { kept, onceFor, onceForEach } from '#foundation/memo.ts';
import type { InputReference } from '#schemas/generated/config.ts';
import type { Question, Questionnaire } from './questionnaire.ts';

/** Where a question is asked: the date of the second claim, rather than "a claim's date". */
export interface Place {
  question: Question;
  /** The form's id, then names and entry keys, joined by dots. */
  path: string;
  /** The parts of the path. */
  keys: readonly string[];
  parent?: Place;
  /** Set on one entry of a loop, whose question is the loop's own. */
  entry?: string;
  /** The names of the questions under it that are being asked, if not all. The rest can still be named. */
  only?: readonly string[];
}

/** The group or entry from which names are looked up. Undefined is outside every section. */
export type Scope = Place | undefined;

/** A question's place, and the keys of a part of its value, as in `address.postalCode`. */
export interface Target {
  place: Place;
  parts: string[];
}

// A place is made once, so that it can be the key to what is known about it.
const placesUnder = onceFor((_parent: Place) => new Map<Question | string, Place>());

function newPlace(question: Question, path: string, parent?: Place, entry?: string): Place {
  return { question, path, keys: path.split('.'), parent, entry };
}

export const formPlace = onceFor((form: Question): Place => newPlace(form, form.id));

export function entryPlace(loop: Place, entry: string): Place {
  return kept(placesUnder(loop), entry, () =>
    newPlace(loop.question, `${loop.path}.${entry}`, loop, entry),
  );
}

export function childPlace(parent: Place, question: Question): Place {
  return kept(placesUnder(parent), question, () =>
    newPlace(question, `${parent.path}.${question.input.name}`, parent),
  );
}

/** True of the loop itself, and not of its entries. */
export function isLoop(place: Place): boolean {
  return place.question.kind === 'loop' && place.entry === undefined;
}

export const childPlaces = onceFor((parent: Place): readonly Place[] => {
  if (isLoop(parent)) return [];
  const { question, only } = parent;
  const places = [...question.children.values()].map((child) => childPlace(parent, child));
  return only ? places.filter((place) => only.includes(place.question.input.name)) : places;
});

/** A form, or one entry of a repeating section, with all its questions or `only` some. */
export function rootPlace(
  questionnaire: Questionnaire,
  formId: string,
  entry?: number,
  only?: readonly string[],
): Place {
  const form = questionnaire.forms.get(formId);
  if (!form) throw new Error(`No form "${formId}" is configured.`);
  const place = entry === undefined ? formPlace(form) : entryPlace(formPlace(form), String(entry));
  return only ? { ...place, only } : place;
}

/** Follows names down through groups. It cannot enter a loop, which has no one entry to pick. */
export function descend(from: Place, names: readonly string[]): Target | undefined {
  const [name, ...rest] = names;
  if (name === undefined || from.question.kind === 'field') {
    return { place: from, parts: [...names] };
  }
  const child = isLoop(from) ? undefined : from.question.children.get(name);
  return child && descend(childPlace(from, child), rest);
}

function search(
  questionnaire: Questionnaire,
  scope: Scope,
  { input, section }: InputReference,
): Target | undefined {
  const names = input.split('.');
  const declares = ({ id, dottedName, children }: Question): boolean =>
    children.has(names[0] ?? '') && (section === undefined || (id === section && !dottedName));
  for (let place = scope; place; place = place.parent) {
    if (!isLoop(place) && declares(place.question)) return descend(place, names);
  }
  const home = questionnaire.sections.find((form) => form.kind !== 'loop' && declares(form));
  return home && descend(formPlace(home), names);
}

function searchForList(questionnaire: Questionnaire, scope: Scope, name: string): Place[] {
  return (questionnaire.lists.get(name) ?? [name]).flatMap((member) => {
    const section = questionnaire.sections.find(({ id }) => id === member);
    const place = section
      ? formPlace(section)
      : search(questionnaire, scope, { input: member })?.place;
    return place && ['group', 'loop'].includes(place.question.kind) ? [place] : [];
  });
}

interface Names {
  input: (name: string) => Target | undefined;
  list: (name: string) => readonly Place[];
}

// A name means the same whatever the answers are, so it is looked for once from each scope.
// Without this, rating takes three times as long.
const namesIn = onceFor((questionnaire: Questionnaire): ((scope: Scope) => Names) => {
  const from = (scope: Scope): Names => ({
    input: onceForEach((input: string) => search(questionnaire, scope, { input })),
    list: onceForEach((name: string) => searchForList(questionnaire, scope, name)),
  });
  const [outside, within] = [from(undefined), onceFor<Place, Names>(from)];
  return (scope) => (scope ? within(scope) : outside);
});

/**
 * Finds an input by where it is declared, never by whether it has an answer: in the groups and
 * entries around `scope`, nearest first, and then in each section.
 */
export function locate(
  questionnaire: Questionnaire,
  scope: Scope,
  reference: InputReference,
): Target | undefined {
  return reference.section === undefined
    ? namesIn(questionnaire)(scope).input(reference.input)
    : search(questionnaire, scope, reference);
}

/** The sections and loops that the `over` of a fact or rule stands for. */
export function locateList(
  questionnaire: Questionnaire,
  scope: Scope,
  name: string,
): readonly Place[] {
  return namesIn(questionnaire)(scope).list(name);
}

/** The path of a place as seen from a form or entry above it. */
export function pathWithin(ancestor: Place, place: Place): string {
  return place.path.slice(ancestor.path.length + 1);
}

/** The section, or the entry of a repeating section, that a place is in. */
export function sheetOf(place: Place): Place {
  return place.parent && place.question.dottedName ? sheetOf(place.parent) : place;
}
