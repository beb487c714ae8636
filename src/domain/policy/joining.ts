// A driver or car is judged on the day that it joins the term.
import type { LocalDate } from '#foundation/calendar.ts';
import { valueAt } from '#foundation/data.ts';
import {
  locate,
  sheetOf,
  type Evaluation,
  type Judging,
  type Place,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Form, ProductSettings } from '#schemas/generated/config.ts';
import {
  answerFor,
  coreAssetCode,
  isAboutCar,
  type Disclosure,
} from '../proposal/state/disclosure.ts';

type Roles = ProductSettings['roles'];

/** Who and what one version of a policy covers, and since when. */
export interface Tenure {
  pricedOn: LocalDate;
  held: Disclosure;
  /** By profile or asset code. Those who were there from the start are absent. */
  joinedOn: Record<string, LocalDate>;
  /** When any other driver or car joins. Absent if that is from the start. */
  day?: LocalDate;
}

/** Gives an answer by its dotted name. */
type Read = (name: string) => unknown;

const inProfile =
  (data: unknown): Read =>
  (name) =>
    valueAt(data, name.split('.'));

/** Removing someone and adding them back in one change leaves them where they were. */
function driverJoinedOn(
  roles: Roles,
  tenure: Tenure,
  code: string | undefined,
  read: Read,
): LocalDate | undefined {
  const earlier = tenure.held.others.find(({ profileCode, data }) => {
    const isSame = (name: string): boolean => read(name) === inProfile(data)(name);
    const [named, born] = [
      isSame(roles.firstName) && isSame(roles.lastName),
      isSame(roles.dateOfBirth),
    ];
    // One of the two may be corrected. With both changed, it is somebody else.
    return profileCode === code ? named || born : named && born;
  });
  return earlier ? tenure.joinedOn[earlier.profileCode] : tenure.day;
}

/** A new plate on the same car, or a corrected trim under the same plate, replaces nothing. */
function isSameCar({ vehicle, registration }: Roles, held: Disclosure, read: Read): boolean {
  const agrees = (key: string): boolean =>
    valueAt(read(vehicle), ['specification', key]) ===
    valueAt(answerFor(held, vehicle), ['specification', key]);
  const hasSamePlate = read(registration) === answerFor(held, registration);
  return (
    agrees('year') && (agrees('vehicleCode') || (hasSamePlate && agrees('make') && agrees('model')))
  );
}

function carJoinedOn(roles: Roles, tenure: Tenure, read: Read): LocalDate | undefined {
  return isSameCar(roles, tenure.held, read) ? tenure.joinedOn[coreAssetCode] : tenure.day;
}

export function replacesCar(roles: Roles, before: Disclosure, after: Disclosure): boolean {
  return !isSameCar(roles, before, (name) => answerFor(after, name));
}

/** The tenure of the version that follows, which takes effect on `before.day`. */
export function tenureAfter(roles: Roles, before: Tenure, held: Disclosure): Tenure {
  const days = [
    [coreAssetCode, carJoinedOn(roles, before, (name) => answerFor(held, name))],
    ...held.others.map(({ profileCode: code, data }) => [
      code,
      driverJoinedOn(roles, before, code, inProfile(data)),
    ]),
  ];
  return { ...before, held, joinedOn: Object.fromEntries(days.filter(([, day]) => day)) };
}

export interface Questions {
  questionnaire: Questionnaire;
  sections: readonly Form[];
  roles: Roles;
}

/** For the engine, whose answers may be a change to what is held. `answers` gives the drivers' codes. */
export function judgingOf(
  { questionnaire, sections, roles }: Questions,
  tenure: Tenure,
  today: LocalDate,
  { others }: Disclosure = tenure.held,
): Judging {
  const placeOf = (scope: Scope, input: string): Place | undefined =>
    locate(questionnaire, scope, { input })?.place;
  const inAnswers =
    (evaluation: Evaluation, scope: Scope): Read =>
    (name) => {
      const place = placeOf(scope, name);
      return place && evaluation.reading(place).value;
    };
  return {
    pricedOn: tenure.pricedOn,
    knownOn: tenure.day && tenure.day > today ? tenure.day : today,
    startDate: placeOf(undefined, roles.startDate)?.path ?? '',
    joinedOn: (evaluation, place) => {
      const sheet = sheetOf(place);
      if (sheet.entry === undefined)
        return isAboutCar(sections, place)
          ? carJoinedOn(roles, tenure, inAnswers(evaluation, undefined))
          : undefined;
      const code = others[Number(sheet.entry)]?.profileCode;
      return driverJoinedOn(roles, tenure, code, inAnswers(evaluation, sheet));
    },
  };
}
