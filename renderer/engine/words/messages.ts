import { formatDate, formatNumber, formatPounds, interpolate } from '#foundation/format.ts';
import type { Formats, FormWording, Input, QuestionWording } from '#schemas/generated/config.ts';
import type { Problem } from '../evaluation.ts';
import type { Question } from '../questionnaire.ts';
import { fillQuotes } from './quotes.ts';

/** Gives the interface's text for the first of the keys that has one. i18next's `t` fits. */
export type Translate = (
  keys: string | string[],
  values?: Record<string, string | number>,
) => string;

/** All that is needed to put questions, answers and problems into words. */
export interface Voice {
  /** By form id. */
  wording: Readonly<Record<string, FormWording>>;
  translate: Translate;
  formats: Formats;
}

export function wordingOf(question: Question, voice: Pick<Voice, 'wording'>): QuestionWording {
  return voice.wording[question.formId]?.questions[question.dottedName] ?? {};
}

export function formatAmount(amount: number, input: Input, formats: Formats): string {
  return (input.meta?.unit === 'pounds' ? formatPounds : formatNumber)(amount, formats);
}

function formatLimit(limit: string | number, input: Input, formats: Formats): string {
  if (typeof limit === 'number') return formatAmount(limit, input, formats);
  if (!limit.includes('-')) return limit;
  return formatDate(limit, formats, limit.length === 'yyyy-MM'.length ? 'monthYear' : 'full');
}

/** The numbers in a question's own rules, which its label, hint and messages may interpolate. */
export function limitsOf(input: Input, formats: Formats, code?: string): Record<string, string> {
  const { schema = {}, validation = {}, meta = {} } = input;
  const bounds = { ...validation.earliest, ...validation.latest };
  const bound = code === undefined ? Object.values(bounds)[0] : bounds[code];
  const offset = { ...validation.atLeast, ...validation.atMost }[code ?? '']?.plus;
  const limits = {
    min: schema.minimum ?? schema.minLength ?? schema.minItems,
    max: schema.maximum ?? schema.maxLength ?? schema.maxItems,
    minChars: meta.minChars,
    years: bound?.years ?? offset,
    months: bound?.months,
    days: bound?.days,
  };
  return Object.fromEntries(
    Object.entries(limits).flatMap(([name, limit]) => {
      if (typeof limit !== 'number') return [];
      const isAmount = name === 'min' || name === 'max';
      return [[name, isAmount ? formatAmount(limit, input, formats) : String(Math.abs(limit))]];
    }),
  );
}

function limitsIn(
  { code, rule = code, limit, allowed }: Problem,
  input: Input,
  formats: Formats,
): Record<string, string> {
  if (allowed) {
    const each = allowed.map((one) =>
      typeof one === 'number' ? formatAmount(one, input, formats) : String(one),
    );
    return { limit: new Intl.ListFormat(formats.locale, { type: 'disjunction' }).format(each) };
  }
  if (limit === undefined) return {};
  const text = formatLimit(limit, input, formats);
  // The keyword may be deep in the schema, where `limitsOf` does not look.
  const end = /^(min|max)(imum|Length|Items)$/.exec(rule)?.[1];
  return { limit: text, ...(end && { [end]: text }) };
}

/** The question inside a group or loop that a part names, whichever entry it is in. */
function questionAt(question: Question, [name, ...rest]: string[]): Question {
  return name === undefined ? question : questionAt(question.children.get(name) ?? question, rest);
}

/** The question's own message, or else the interface's for its widget, its code or its rule. */
export function describeProblem(question: Question, problem: Problem, voice: Voice): string {
  const { code, rule, part } = problem;
  const subject = questionAt(question, part?.split('.') ?? []);
  const { input } = subject;
  const wording = wordingOf(question, voice);
  const values = {
    ...limitsOf(input, voice.formats, code),
    ...limitsIn(problem, input, voice.formats),
    entry: wording.entry ?? voice.translate('form.loop.entry'),
  };
  const names = [...(part ? [`${part}.${code}`] : []), code, ...(rule ? [rule] : [])];
  const own = names.map((name) => wording.errors?.[name]).find((text) => text !== undefined);
  if (own !== undefined) return interpolate(own, values);
  // A box that is typed in has no options to choose from.
  const general = problem.allowed && names.includes('enum') ? ['const'] : names;
  const keys = general.flatMap((name) => [`errors.${input.type}.${name}`, `errors.any.${name}`]);
  const message = voice.translate([...keys, 'errors.any.invalid'], values);
  const { label, shortLabel = label } = wordingOf(subject, voice);
  return subject === question || !shortLabel
    ? message
    : `${fillQuotes(shortLabel, () => undefined, String)} – ${message}`;
}
