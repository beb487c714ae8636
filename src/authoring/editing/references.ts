// Every place where the language names a question. It serves a merged document and a layer's own alike.
import { inside, placesIn } from '#config/checks/references/mentions.ts';
import type { FileName } from '#config/source/file-kinds.ts';
import { isList, isRecord } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  childPlace,
  formPlace,
  locate,
  locateList,
  type Place,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import { recordIn } from './paths.ts';

export interface Renaming {
  questionnaire: Questionnaire;
  /** The ids of a question and of those that lend or borrow it, which must share a name. */
  family: ReadonlySet<string>;
  name: string;
  /** A help page or a step of a tariff with this id takes the new name too. */
  namesake?: string;
}

type Change = (value: unknown) => unknown;

const mapRecord = (
  value: unknown,
  change: (key: string, value: unknown) => [string, unknown],
): unknown =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).map((entry) => change(...entry)))
    : value;
const each =
  (change: Change): Change =>
  (value) =>
    isList(value) ? value.map(change) : value;
const text =
  (change: (name: string) => string): Change =>
  (value) =>
    typeof value === 'string' ? change(value) : value;
const keys =
  (change: (key: string) => string): Change =>
  (value) =>
    mapRecord(value, (key, inner) => [change(key), inner]);
const fields =
  (changes: Record<string, Change>): Change =>
  (value) =>
    mapRecord(value, (key, inner) => [
      key,
      Object.hasOwn(changes, key) ? changes[key]?.(inner) : inner,
    ]);

const ifNamesake =
  ({ namesake, name }: Renaming): Change =>
  (id) =>
    id === namesake ? name : id;

/** Names that lead down from a question, through groups and loops alike. */
function below({ family, name }: Renaming, id: string, dotted: string): string {
  const names = dotted.split('.');
  const idAt = (index: number): string => [id, ...names.slice(0, index + 1)].join('.');
  return names.map((old, index) => (family.has(idAt(index)) ? name : old)).join('.');
}

const namesOf = onceFor(
  (family: Renaming['family']) => new Set([...family].map((id) => id.split('.').at(-1))),
);

/** A fact is seen from wherever it is used, so a name that is not found here is looked for everywhere. */
function reference(renaming: Renaming, scopes: Scope[], input: string, section?: string): string {
  const { questionnaire } = renaming;
  if (!input.split('.').some((name) => namesOf(renaming.family).has(name))) return input;
  for (const scope of [...scopes, undefined, ...placesIn(questionnaire).map(inside)]) {
    const target = locate(questionnaire, scope, { input, section });
    if (!target) continue;
    const depth = input.split('.').length - target.parts.length;
    return below(renaming, target.place.question.id.split('.').slice(0, -depth).join('.'), input);
  }
  return input;
}

/** Conditions, expressions and bounds, wherever they are within a value. */
function inRules(renaming: Renaming, scopes: Scope[], value: unknown): unknown {
  if (isList(value)) return value.map((item) => inRules(renaming, scopes, item));
  const { questionnaire } = renaming;
  const { over, count, section } = recordIn(value);
  const list = over ?? count;
  const entries = typeof list === 'string' ? locateList(questionnaire, scopes[0], list) : [];
  return mapRecord(value, (key, inner) => {
    if (typeof inner !== 'string')
      return [key, inRules(renaming, [...entries.map(inside), ...scopes], inner)];
    const isNamed =
      key === 'input' || (['over', 'count'].includes(key) && !questionnaire.lists.has(inner));
    const home = typeof section === 'string' ? section : undefined;
    return [key, isNamed ? reference(renaming, scopes, inner, home) : inner];
  });
}

function inInputs(renaming: Renaming, parent: Place): Change {
  const scope = inside(parent);
  const sibling = text((name) => below(renaming, parent.question.id, name));
  const names = fields({
    name: sibling,
    before: sibling,
    after: sibling,
    meta: fields({
      finds: sibling,
      helpLink: ifNamesake(renaming),
    }),
  });
  return each((input) => {
    const question = parent.question.children.get(String(recordIn(input).name));
    return mapRecord(names(input), (key, value) => {
      if (key !== 'inputs') return [key, inRules(renaming, [scope], value)];
      return [key, question ? inInputs(renaming, childPlace(scope, question))(value) : value];
    });
  });
}

function inFormWording(renaming: Renaming, form: string): Change {
  const places = placesIn(renaming.questionnaire);
  const inQuestion = (name: string, words: unknown): [string, unknown] => {
    const scope = places.find(({ question }) => question.id === `${form}.${name}`)?.parent;
    const quotes = text((sentence) =>
      sentence.replace(/(?<=\{\{\s*)[\w.]+(?=\s*\|)/g, (input) =>
        reference(renaming, [scope], input),
      ),
    );
    return [below(renaming, form, name), mapRecord(words, (key, value) => [key, quotes(value)])];
  };
  // A page that holds one question is named after it.
  const isNamedPage = (id: string): boolean =>
    places.some(({ question }) => question.formId === form && question.input.page === id);
  return fields({
    questions: (value) => mapRecord(value, inQuestion),
    pages: keys((id) => (isNamedPage(id) ? id : below(renaming, form, id))),
  });
}

function inProduct(renaming: Renaming): Change {
  const top = text((input) => reference(renaming, [], input));
  const within = (list: unknown) => (input: string) =>
    reference(
      renaming,
      locateList(renaming.questionnaire, undefined, String(list)).map(inside),
      input,
    );
  const renewal = fields({
    history: each((entry) =>
      fields({ name: top, flag: top, date: text(within(recordIn(entry).name)) })(entry),
    ),
    claims: (claims) =>
      fields({
        history: top,
        types: each(fields({ answers: keys(within(recordIn(claims).history)) })),
      })(claims),
    assumedAnswers: each(fields({ name: top })),
  });
  return fields({
    roles: (roles) => mapRecord(roles, (role, input) => [role, top(input)]),
    renewal,
  });
}

function inSteps(renaming: Renaming): Change {
  const id = ifNamesake(renaming);
  const lines = each(fields({ factors: each(fields({ id, before: id, after: id })) }));
  return fields({ lines, editions: each(fields({ lines })) });
}

function inAnswers(renaming: Renaming, id: string, answers: unknown): unknown {
  if (isList(answers)) return answers.map((entry) => inAnswers(renaming, id, entry));
  return mapRecord(answers, (name, answer) => [
    below(renaming, id, name),
    inAnswers(renaming, `${id}.${name}`, answer),
  ]);
}

/** The path of an answer, such as additional-drivers.0.firstName. */
function inPath({ family, name }: Renaming, path: string): string {
  const steps = path.split('.');
  const isName = (step: string): boolean => !/^\d+$/.test(step);
  const idAt = (index: number): string =>
    steps
      .slice(0, index + 1)
      .filter(isName)
      .join('.');
  return steps
    .map((step, index) => (isName(step) && family.has(idAt(index)) ? name : step))
    .join('.');
}

const asText = onceFor((data: object) => JSON.stringify(data));

/** False only if the old name is nowhere in it. */
export function mayMention({ family }: Renaming, data: unknown): boolean {
  const said = isRecord(data) ? asText(data) : '';
  return [...namesOf(family)].some((old) => old && said.includes(old));
}

export function withNewName(renaming: Renaming, { kind, id }: FileName, data: unknown): unknown {
  // Most documents never say the name, and one that is left as it is need not be compared again.
  if (!mayMention(renaming, data)) return data;
  const top = (input: string): string => reference(renaming, [], input);
  const rules: Change = (value) => inRules(renaming, [], value);
  const form = renaming.questionnaire.forms.get(id);
  const inputs = fields(form ? { inputs: inInputs(renaming, formPlace(form)) } : {});
  const changes: Partial<Record<FileName['kind'], Change[]>> = {
    section: [inputs],
    form: [inputs],
    sectionWording: [inFormWording(renaming, id)],
    formWording: [inFormWording(renaming, id)],
    productWording: [fields({ uses: keys((use) => use.replace(/^[^=]+/, top)) })],
    product: [rules, inProduct(renaming)],
    scheme: [rules, inProduct(renaming)],
    facts: [
      rules,
      fields({
        lists: (lists) => mapRecord(lists, (list, members) => [list, each(text(top))(members)]),
      }),
    ],
    underwriting: [rules],
    tariff: [rules, inSteps(renaming)],
    brand: [fields({ retrieve: fields({ backBooks: each(fields({ columns: keys(top) })) }) })],
    example: [
      fields({
        answers: (all) =>
          mapRecord(all, (section, answers) => [section, inAnswers(renaming, section, answers)]),
        expect: fields({ errors: each(text((path) => inPath(renaming, path))) }),
      }),
    ],
  };
  return (changes[kind] ?? []).reduce((value, change) => change(value), data);
}
