// The language's schemas for a question and its words, less whatever its widget has no use for.
import { examples, definitionOf } from '#renderer/widgets/index.ts';
import type { Question } from '#renderer/engine/index.ts';
import type { Input, InputType } from '#schemas/generated/config.ts';
import { propertyOf, schemaNamed, without, type Schema } from '../panels/language.ts';

const dates: InputType[] = ['date', 'dateTime', 'monthYear', 'startDate'];
const texts: InputType[] = ['text', 'name', 'email', 'phone', 'postcode', 'registration'];

/** A key that is not here, or among some widget's own settings, is shown for every question. */
const onlyFor = new Map<string, InputType[]>(
  Object.entries({
    accepted: ['checkbox', 'yesNo'],
    blacklist: texts,
    minYear: dates,
    earliest: dates,
    latest: dates,
    atLeast: ['number'],
    atMost: ['number'],
    coverCode: ['checkbox', 'yesNo'],
    default: [...texts, 'choice', 'cascadingChoice', 'checkbox', 'number', 'yesNo'],
    placeholder: [...texts, 'number', 'typeAhead', 'codeLookup'],
    suffix: ['number', 'workedOut'],
    entry: ['loop'],
    levels: ['cascadingChoice'],
    options: ['cascadingChoice', 'yesNo'],
  }),
);

const isWidget = (type: string): type is InputType => type in examples;
const settingsOf = (type: InputType): string[] =>
  Object.keys(definitionOf({ name: '', type })?.settings ?? {});
const ownSettings = Object.keys(examples).filter(isWidget).flatMap(settingsOf);

const limit = (title: string): Schema => ({ title, type: 'number' });

/** The language leaves `schema` open to all of JSON Schema. These are its usual keywords. */
function limitsOf({ type }: Input): Schema['properties'] {
  if (type === 'number')
    return {
      minimum: limit('Lowest'),
      maximum: limit('Highest'),
      multipleOf: limit('In steps of'),
    };
  if (type === 'loop' || type === 'multiChoice')
    return { minItems: limit('Fewest'), maxItems: limit('Most') };
  if (!texts.includes(type)) return undefined;
  return { minLength: limit('Fewest characters'), maxLength: limit('Most characters') };
}

/** A key that has a value is always shown, so that it can be taken away. */
function usedBy(type: InputType, schema: Schema, values: object = {}): Schema {
  return without(schema, (key) => !(key in values) && onlyFor.get(key)?.includes(type) === false);
}

const ofAnAnswer = ['validation', 'readOnly', 'renamedFrom'];

export function questionSchema({ input, kind }: Question): Schema {
  const language = schemaNamed('Input');
  const { type, meta = {} } = input;
  const limits = limitsOf(input);
  const isAnothers = (key: string): boolean =>
    !(key in meta) && ownSettings.includes(key) && !settingsOf(type).includes(key);
  const properties = {
    ...language.properties,
    schema: { type: 'object', additionalProperties: false, properties: limits } satisfies Schema,
    validation: usedBy(type, propertyOf(language, 'validation'), input.validation),
    meta: usedBy(type, without(propertyOf(language, 'meta'), isAnothers), meta),
  };
  return without(
    usedBy(type, { ...language, required: [], properties }, input),
    (key) =>
      ['name', 'inputs', 'from'].includes(key) ||
      (key === 'schema' && !limits) ||
      (kind === 'display' && ofAnAnswer.includes(key) && !(key in input)),
  );
}

export const wordingSchema = ({ type }: Input): Schema =>
  usedBy(type, schemaNamed('QuestionWording'));
