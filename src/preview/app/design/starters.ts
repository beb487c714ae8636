// What a new question starts as: one of the gallery's, with words so that it works at once.
import type { Input, QuestionWording } from '#schemas/generated/config.ts';
import type { Layer, Operation, Stage } from '../../protocol.ts';
import { optionFrom } from '../panels/titles.ts';
import { childOf, wordsAt, type Named } from './forms.ts';

export interface Starter {
  /** The id of its form in the gallery, if it has one. */
  id: string;
  /** What tells it from the others of its type. */
  variety?: string;
  input: Omit<Input, 'name'>;
  words: QuestionWording;
}

/** Nothing that holds questions may be empty. */
export const firstQuestion = {
  input: { name: 'details', type: 'text' },
  words: { label: 'Details' },
} as const;

const inputs = [firstQuestion.input];

const beyondGallery: Starter[] = [
  { id: 'text', input: { type: 'text' }, words: {} },
  { id: 'number', input: { type: 'number' }, words: {} },
  { id: 'group', input: { type: 'group', inputs }, words: {} },
  {
    id: 'loop',
    input: { type: 'loop', schema: { maxItems: 5 }, inputs },
    words: { entry: 'entry' },
  },
];

const commonest = ['yesNo', 'choice', 'multiChoice', 'checkbox', 'text', 'number', 'date'];

/** A sample's rules, help page and autofill suit its own question, and not the author's. */
function forAnyUse({ validation: _rules, meta, ...input }: Starter['input']): Starter['input'] {
  const { helpLink: _page, autocomplete: _autofill, ...settings } = meta ?? {};
  return Object.keys(settings).length > 0 ? { ...input, meta: settings } : input;
}

export function startersOf({ forms, wording }: Stage): Starter[] {
  const shown = forms.flatMap(({ id, inputs: own }) =>
    own.map(({ name, ...input }) => ({
      id,
      input: forAnyUse(input),
      words: wording[id]?.questions[name] ?? {},
    })),
  );
  const all = [...beyondGallery, ...shown];
  const rank = ({ input }: Starter): number => commonest.toReversed().indexOf(input.type);
  const isFirst = (starter: Starter): boolean =>
    all.find(({ input }) => input.type === starter.input.type) === starter;
  return all
    .map((each) => (isFirst(each) ? each : { ...each, variety: wording[each.id]?.title }))
    .toSorted((a, b) => rank(b) - rank(a));
}

export const asksForOptions = ({ input }: Starter): boolean =>
  typeof [input.schema?.enum].flat()[0] === 'string';

/** The author's own options, one on each line, in place of the sample's. */
export function withOptions({ id, input }: Starter, lines: string): Starter {
  const texts = lines.split('\n').flatMap((line) => line.trim() || []);
  const options = new Map<string, string>();
  for (const [position, text] of texts.entries()) {
    const value = optionFrom(text, position);
    options.set(options.has(value) ? `${value}${position + 1}` : value, text);
  }
  return {
    id,
    input: { type: input.type, schema: { enum: [...options.keys()] } },
    words: { options: Object.fromEntries(options) },
  };
}

export function wordingFor(
  layer: Layer,
  question: Named,
  starter: Starter,
  label: string,
): Operation[] {
  const [language = 'en'] = layer.languages;
  const { options, levels, entry, suffix, errors } = starter.words;
  const value = { label, entry, suffix, options, levels, errors };
  return [
    { op: 'set', ...wordsAt(layer, language, question), value },
    ...(starter.input.inputs ?? []).map(({ name }): Operation => ({
      op: 'set',
      ...wordsAt(layer, language, childOf(question, name)),
      value: firstQuestion.words,
    })),
  ];
}
