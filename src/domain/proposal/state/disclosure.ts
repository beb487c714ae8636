// Answers are stored by what they are about, not by the section that asks for them, so that an
// author can move a question without touching anyone's quote.
import { isList, isRecord, valueAtPath, valueUnder } from '#foundation/data.ts';
import type { Place } from '#renderer/engine/index.ts';
import type { Quote } from '#schemas/generated/api.ts';
import type { Answers, DisclosureKind, Form, Input } from '#schemas/generated/config.ts';

export const subjects = ['quote', 'asset', 'policyholder'] as const;

export type Subject = (typeof subjects)[number];

export interface Profile {
  profileCode: string;
  data: Answers;
}

export interface Disclosure extends Record<Subject, Answers> {
  /** The additional drivers: the entries of a repeating section. */
  others: Profile[];
}

export const policyholderCode = 'p0';
export const coreAssetCode = 'a0';

export const emptyDisclosure: Disclosure = { quote: {}, asset: {}, policyholder: {}, others: [] };

const subjectsByKind: Record<DisclosureKind, Subject> = {
  ASSET_DISCLOSURE: 'asset',
  PROFILE_DISCLOSURE: 'policyholder',
  QUOTE_DISCLOSURE: 'quote',
  START_DATE_CHANGE: 'quote',
  VOLUNTARY_EXCESS: 'quote',
  REQUEST_COVER_OPTION: 'quote',
};

/** For an input at the top of a form. Those inside it go wherever it goes. */
export function kindOf(form: Form, input: Input): DisclosureKind {
  return input.meta?.change ?? form.change ?? 'QUOTE_DISCLOSURE';
}

export function subjectOf(form: Form, input: Input): Subject {
  return subjectsByKind[kindOf(form, input)];
}

export function isAboutCar(sections: readonly Form[], { keys: [formId, name] }: Place): boolean {
  const form = sections.find(({ id }) => id === formId);
  const input = form?.inputs.find((each) => each.name === name);
  return form !== undefined && input !== undefined && subjectOf(form, input) === 'asset';
}

function pick(form: Form, sourceOf: (input: Input) => Answers): Answers {
  const picked: Answers = {};
  for (const input of form.inputs) {
    const value = valueUnder(sourceOf(input), input.name);
    if (value !== undefined) picked[input.name] = value;
  }
  return picked;
}

/** The saved answers that a form asks for: a list of them if it repeats. */
export function formAnswers(form: Form, disclosure: Disclosure): Answers | Answers[] {
  if (form.repeat) return disclosure.others.map(({ data }) => pick(form, () => data));
  return pick(form, (input) => disclosure[subjectOf(form, input)]);
}

/** The shape that the engine evaluates. */
export function toSectionAnswers(sections: readonly Form[], disclosure: Disclosure): Answers {
  return Object.fromEntries(sections.map((form) => [form.id, formAnswers(form, disclosure)]));
}

export function fromSectionAnswers(
  sections: readonly Form[],
  answers: Answers,
  profileCodes: readonly string[],
): Disclosure {
  const disclosure: Disclosure = { quote: {}, asset: {}, policyholder: {}, others: [] };
  for (const form of sections) {
    const given = answers[form.id];
    if (form.repeat && isList(given)) {
      disclosure.others = profileCodes.map((profileCode, index) => {
        const entry = given[index];
        return {
          profileCode,
          data: { ...disclosure.others[index]?.data, ...(isRecord(entry) && entry) },
        };
      });
    } else if (isRecord(given)) {
      for (const input of form.inputs) {
        const value = valueUnder(given, input.name);
        if (value !== undefined) disclosure[subjectOf(form, input)][input.name] = value;
      }
    }
  }
  return disclosure;
}

export function disclosureOf(quote: Quote): Disclosure {
  return {
    quote: quote.data,
    asset: quote.insuredAssets.find(({ coreAsset }) => coreAsset)?.data ?? {},
    policyholder: quote.insuredProfiles.find(({ policyholder }) => policyholder)?.data ?? {},
    others: quote.insuredProfiles.filter(({ policyholder }) => !policyholder),
  };
}

/** Each subject's answers under its name, and each additional driver's under their code. */
export function byOwner({ others, ...main }: Disclosure): Record<string, Answers> {
  return { ...main, ...Object.fromEntries(others.map((other) => [other.profileCode, other.data])) };
}

/** The answer of this dotted name, such as a role's, leaving aside the additional drivers. */
export function answerFor(disclosure: Disclosure, dottedName: string | undefined): unknown {
  if (dottedName === undefined) return undefined;
  const found = subjects.map((subject) => valueAtPath(disclosure[subject], dottedName));
  return found.find((value) => value !== undefined && value !== null);
}

export function textFor(disclosure: Disclosure, dottedName: string): string | undefined {
  const value = answerFor(disclosure, dottedName);
  return typeof value === 'string' ? value : undefined;
}

/** Whose answer a place holds: an additional driver's, or else the policyholder's. */
export function profileCodeAt(disclosure: Disclosure, place: Place): string {
  const isSectionEntry = place.entry !== undefined && place.question.dottedName === '';
  if (isSectionEntry) return disclosure.others[Number(place.entry)]?.profileCode ?? '';
  return place.parent ? profileCodeAt(disclosure, place.parent) : policyholderCode;
}

/** Whether a driver has been added or removed. */
export function driversDiffer(before: Disclosure, after: Disclosure): boolean {
  const codesOf = ({ others }: Disclosure): string => others.map((one) => one.profileCode).join();
  return codesOf(before) !== codesOf(after);
}
