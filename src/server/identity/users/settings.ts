// Account settings. Each is a form of one input, and its answer is kept under that input's name.
import { voiceOf, type Product } from '#domain/product.ts';
import { evaluateTyped, validateForm } from '#domain/proposal/changes/validate-form.ts';
import { answerFor, emptyDisclosure, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import { formPlace, summarise, type Question } from '#renderer/engine/index.ts';
import type { FieldError } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import type { Visit } from '#server/platform/index.ts';
import type { Caller } from '../auth/access.ts';
import type { User } from './tables.ts';

interface Setting {
  name: string;
  product: Product;
  form: Question;
  /** Its answer is the user's own phone number, so that there is only ever one. */
  isPhone: boolean;
}

function settingsOn({ brand }: Visit): Setting[] {
  // Every scheme has all of the brand's forms.
  const [product] = brand.products.values();
  if (!product) return [];
  return (brand.settings.accountSettings ?? []).flatMap((setting) => {
    const form = product.questionnaire.forms.get(setting.form);
    const [name] = form?.children.keys() ?? [];
    const isPhone = name === product.definition.settings.roles.phone;
    return form && name ? [{ name, product, form, isPhone }] : [];
  });
}

function answersOf(settings: Setting[], valueOf: (setting: Setting) => unknown): Answers {
  const pairs = settings.map((setting) => [setting.name, valueOf(setting)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined && value !== null));
}

export const settingNames = (visit: Visit): string[] => settingsOn(visit).map(({ name }) => name);

export function settingsOf(visit: Visit, user: User): Answers {
  return answersOf(settingsOn(visit), ({ name, isPhone }) =>
    isPhone ? user.phone : user.settings[name],
  );
}

/** Each answer as the settings page shows it, under its form's title and its own label. */
export function settingsInWords(caller: Caller, user: User): Answers {
  const saved = settingsOf(caller, user);
  const rows = settingsOn(caller).flatMap(({ name, product, form, isPhone }) => {
    if (isPhone) return [];
    const voice = voiceOf(product, caller.translate, caller.language);
    const evaluation = evaluateTyped(
      product,
      form,
      { [name]: saved[name] },
      emptyDisclosure,
      caller,
    );
    const title = voice.wording[form.id]?.title ?? form.id;
    return summarise(evaluation, formPlace(form), voice).map(({ shortLabel, text }) => [
      `${title}: ${shortLabel}`,
      text,
    ]);
  });
  return Object.fromEntries(rows);
}

/** What a buyer has already answered to the questions that the settings ask. */
export function startingSettings(visit: Visit, disclosure: Disclosure): Answers {
  const settings = settingsOn(visit).filter(({ isPhone }) => !isPhone);
  return answersOf(settings, ({ name }) => answerFor(disclosure, name));
}

/** Checks typed answers as their forms would, and gives what to store. */
export function readSettings(
  caller: Caller,
  user: User,
  typed: Answers,
): { values: Partial<User>; errors: FieldError[] } {
  const values: Partial<User> = {};
  const errors: FieldError[] = [];
  const settings = settingsOn(caller);
  for (const [name, value] of Object.entries(typed)) {
    const setting = settings.find((candidate) => candidate.name === name);
    if (!setting) {
      errors.push({ path: name, code: 'unknown', message: 'It is not an account setting.' });
      continue;
    }
    const { product, form, isPhone } = setting;
    const read = validateForm(product, form, { [name]: value }, emptyDisclosure, caller);
    const answer = read.data[name];
    errors.push(...read.errors);
    if (isPhone) values.phone = typeof answer === 'string' ? answer : null;
    else values.settings = { ...(values.settings ?? user.settings), [name]: answer };
  }
  return { values, errors };
}
