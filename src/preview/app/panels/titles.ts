// How the language's keys and codes read to someone who does not write them.
import type { Schema } from './language.ts';

/** "doorCount", "key_cover" and "QUOTE_DISCLOSURE" as a person would write them. */
export function inWords(code: string): string {
  const words = code
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[_.-]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string => languageNames.of(code) ?? code;

/** Only the keys that do not speak for themselves. */
const titles = new Map(
  Object.entries({
    accepted: 'Must be ticked',
    available: 'Available when',
    base: 'Base price',
    blacklist: 'Refused text',
    change: 'Saved as',
    colors: 'Colours',
    conditional: 'When it is asked',
    contentBaseUrl: 'Address of help pages',
    productUrlName: 'Name in addresses',
    quoteValidDays: 'Days that a quote is held',
    retrieve: 'Finding a quote',
    fact: 'Fact',
    fontFamily: 'Font',
    helpLink: 'Help page',
    help: 'Help link',
    input: 'Answer',
    max: 'At most',
    meta: 'Presentation',
    minChars: 'Characters before searching',
    minYear: 'Earliest year',
    on: 'Charged on',
    over: 'For each of',
    policyHint: 'Hint on a policy',
    radius: 'Corners',
    readOnly: 'Read-only',
    refuse: 'Refuse when',
    required: 'Needs an answer',
    schema: 'Limits',
    source: 'Kind of section',
    type: 'Kind of question',
    validation: 'Rules',
    value: 'Fixed value',
    yesNo: 'Yes or no',
    multiChoice: 'Several choices',
    dateTime: 'Date and time',
    monthYear: 'Month and year',
    loop: 'List of entries',
  }),
);

export const titleOf = (key: string, schema: Schema = {}): string =>
  schema.title ?? titles.get(key) ?? inWords(key);

/** A widget's setting begins by naming the widgets that use it, and a panel shows it only for those. */
export function hintOf({ description = '' }: Schema): string {
  return description.replace(/^[a-z]\w*(?:, \w+)*: (.)/, (_, first: string) => first.toUpperCase());
}

/** A name for the files, such as "hasADashCam", made from what the author called it. */
export function nameFrom(title: string, joiner = ''): string {
  const words = title
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/g);
  return (words ?? [])
    .slice(0, 6)
    .map((word, at) => (at === 0 || joiner ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(joiner);
}

/** The value to store for an option, such as "FrontAndRear". */
export function optionFrom(text: string, position: number): string {
  const name = nameFrom(text) || `option${position + 1}`;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
