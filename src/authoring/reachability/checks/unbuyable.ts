import { errorAt, hasErrors, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { isReadOnly, locate, type Place } from '#renderer/engine/index.ts';
import { explore } from '../explore.ts';
import { avoiding, isShown, referralsOf } from '../goals.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';
import { undecided } from '../witness.ts';
import { unreachablePrice } from './unreachable-price.ts';

/** What a purchase asks for beyond a price, by the role of the question that gives it. */
const purposes = [
  ['registration', 'the certificate'],
  ['firstName', 'the identity check'],
  ['lastName', 'the identity check'],
  ['dateOfBirth', 'the identity check'],
  ['address', 'the identity check'],
  ['startDate', 'the start of cover'],
] as const;

function neededPlaces({ scheme, questionnaire, places }: Model): [Place, string][] {
  const { roles, termsChecklist } = scheme.settings;
  const inRoles = purposes.flatMap(([role, purpose]): [Place, string][] => {
    const input = roles?.[role];
    const place = input && locate(questionnaire, undefined, { input })?.place;
    return place ? [[place, purpose]] : [];
  });
  const locked = places.filter(
    ({ question: { formId, input } }) =>
      formId === termsChecklist &&
      input.validation?.accepted &&
      input.readOnly &&
      !input.conditional,
  );
  return [...inRoles, ...locked.map((place): [Place, string] => [place, 'the terms'])];
}

function isEverWithheld(place: Place | undefined): boolean {
  if (!place) return false;
  const { conditional, readOnly } = place.question.input;
  return Boolean(conditional ?? readOnly) || isEverWithheld(place.parent);
}

/** Whoever can get a price must be able to give what buying needs, and still have a price. */
export function unbuyable(model: Model): Finding[] {
  const { scheme, roles, broken } = model;
  if (scheme.settings.disabled || hasErrors(unreachablePrice(model))) return [];
  const priced = referralsOf(model).flatMap((rule) => avoiding(model, rule));
  return neededPlaces(model).flatMap(([place, purpose]) => {
    const { id, dottedName, input } = place.question;
    if (broken.has(id) || !isEverWithheld(place)) return [];
    const isOpen: Goal = (each) =>
      isShown(each, place) && (input.default !== undefined || !isReadOnly(each, place));
    const key = (['conditional', 'readOnly'] as const).find((each) => input[each]) ?? 'name';
    const at = positionOf(input, key);
    for (const role of roles.filter(({ policy }) => !policy)) {
      const verdictOn = (goals: Goal[]): string =>
        explore(model, { goals, alone: true }, [role]).verdict;
      const verdict = verdictOn([isOpen, ...priced]);
      if (verdict === 'undecided') return [undecided(at, `${role.name} can buy "${scheme.code}"`)];
      if (verdict !== 'none' || verdictOn(priced) !== 'found') continue;
      const message = `"${scheme.code}" cannot be bought by ${role.name}: nobody who gets a price can answer "${dottedName}", which is needed for ${purpose}.`;
      return [errorAt(at, 'unbuyable', message)];
    }
    return [];
  });
}
