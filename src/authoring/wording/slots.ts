// Every place that a configuration makes for words: the one list from which missing words, unused
// words and unknown placeholders are all told.
import { everyChoice } from '#config/checks/questions/choice-trees.ts';
import { schemasIn } from '#config/checks/questions/schema-keywords.ts';
import { boundsOf } from '#config/checks/references/mentions.ts';
import type { BrandDraft } from '#config/draft.ts';
import { keyPositionOf, positionOf, type Position } from '#config/source/positions.ts';
import { limitsIn } from '#domain/rating/describe.ts';
import { isList } from '#foundation/data.ts';
import { buildQuestionnaire, flatten, pagesOf, type Question } from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { Condition, ProductSettings } from '#schemas/generated/config.ts';
import { editionsOf } from '#schemas/tariff.ts';

export interface Slot {
  /** `forms` and a form's id, `product`, `content` or `interface`, and then the keys within. */
  path: string[];
  /** Where it is declared, if a customer would see a code for want of its words. */
  neededAt?: Position;
  question?: Question;
  /** What its texts may interpolate, unless it is a question's. */
  values?: string[];
}

/** What a brand, or a base by itself, declares. */
export interface Declared extends Pick<
  BrandDraft,
  'forms' | 'underwriting' | 'settings' | 'tariffs'
> {
  schemes: readonly { code?: string; settings: Partial<ProductSettings> }[];
}

function errorCodes({ input }: Question): string[] {
  const { schema = {}, validation = {} } = input;
  const named = [...schemasIn(schema), validation, Object.fromEntries(boundsOf(input))];
  const own = definitionOf(input)?.errors ?? [];
  return ['required', 'noEntries', ...own, ...named.flatMap((each) => Object.keys(each))];
}

function slotsOfQuestion(question: Question): Slot[] {
  const { formId, dottedName, input } = question;
  const path = ['forms', formId, 'questions', dottedName];
  const slot = (list: string, key: unknown, neededAt?: Position): Slot => ({
    path: [...path, list, String(key)],
    neededAt,
  });
  const listed = isList(input.schema?.enum) ? input.schema.enum : [];
  const choices = everyChoice(input.meta?.choices);
  const { helpLink } = input.meta ?? {};
  const { refuse = {} } = input.validation ?? {};
  return [
    { path, question },
    ...(input.type === 'yesNo' ? [true, false] : []).map((value) => slot('options', value)),
    ...listed.map((value, index) => {
      const isCode = ['choice', 'multiChoice'].includes(input.type) && typeof value !== 'number';
      return slot('options', value, isCode ? positionOf(listed, index) : undefined);
    }),
    ...choices.map((node) => slot('options', node.id, positionOf(node, 'id'))),
    ...choices.filter((node) => node.choices).map(({ id }) => slot('levels', id)),
    ...errorCodes(question).map((code) => slot('errors', code)),
    ...Object.keys(refuse).map((code) => slot('errors', code, keyPositionOf(refuse, code))),
    ...(helpLink ? [{ path: ['content', `questions/${helpLink}.html`] }] : []),
  ];
}

function entry(list: string, id: string, rest?: Omit<Slot, 'path'>): Slot {
  return { path: ['product', list, id], ...rest };
}

/** Any option may say what the certificate permits. */
function slotsOfUses(question: Question): Slot[] {
  return slotsOfQuestion(question)
    .filter(({ path }) => path[4] === 'options')
    .map(({ path }) => entry('uses', `${question.dottedName}=${path[5]}`));
}

function slotsOfUnderwriting({ underwriting }: Declared): Slot[] {
  const { eligibility = [], referrals = [], endorsements = [] } = underwriting;
  const { declines = [], excesses = [], covers = [] } = underwriting;
  const rule = (
    list: string,
    id: string,
    condition: Condition | undefined,
    ...more: string[]
  ): Slot => entry(list, id, { values: [...Object.keys(limitsIn(condition)), ...more] });
  return [
    ...eligibility.map(({ id, requires }) => rule('eligibility', id, requires)),
    ...referrals.map(({ id, when }) => rule('referrals', id, when)),
    ...declines.map(({ id, when }) => rule('declines', id, when)),
    ...endorsements.map(({ id, when, excess }) =>
      rule('endorsements', id, when, ...(excess ? ['amount'] : [])),
    ),
    ...excesses.map(({ id }) => entry('excesses', id)),
    ...covers.flatMap(({ id }) => [
      entry('covers', id),
      { path: ['content', `covers/${id}.html`] },
    ]),
  ];
}

const promotionValues = ['percent', 'amount', 'payments', 'firstDay', 'lastDay'];

function slotsOfScheme({ code, settings }: Declared['schemes'][number]): Slot[] {
  const { documents = [], uploads = [], promotions = [], management, cancellation } = settings;
  const needed = (list: string, item: { id: string }): Slot =>
    entry(list, item.id, { neededAt: positionOf(item, 'id') });
  const { reasons = [] } = cancellation ?? {};
  return [
    ...(code === undefined ? [] : [entry('products', code)]),
    ...documents.map(({ id }) => entry('documents', id)),
    ...uploads.map(({ id }) => entry('uploads', id)),
    ...promotions.map((offer) =>
      entry('promotions', offer.id, { values: promotionValues.filter((name) => name in offer) }),
    ),
    ...(management?.sections ?? []).map((section) => needed('management', section)),
    ...(management?.validationProfiles ?? [])
      .flatMap(({ rules }) => rules)
      .map((rule) => needed('validationErrors', rule)),
    ...reasons.map((reason, index) =>
      entry('cancellationReasons', reason, { neededAt: positionOf(reasons, index) }),
    ),
  ];
}

export function slotsOf(declared: Declared): Slot[] {
  const { forms } = buildQuestionnaire({ sections: [...declared.forms.values()] });
  return [
    ...[...forms].flatMap(([id, form]) => [
      { path: ['forms', id] },
      ...flatten(form).slice(1).flatMap(slotsOfQuestion),
    ]),
    ...[...forms.values()].flatMap(flatten).flatMap(slotsOfUses),
    ...[...declared.forms].flatMap(([id, form]) =>
      pagesOf(form).map((page) => ({ path: ['forms', id, 'pages', page.id] })),
    ),
    ...slotsOfUnderwriting(declared),
    ...declared.schemes.flatMap(slotsOfScheme),
    ...[...declared.tariffs.values()]
      .flatMap((draft) => editionsOf(draft))
      .flatMap(({ tariff }) => tariff.fees ?? [])
      .map(({ id }) => entry('fees', id)),
    ...(declared.settings.footer?.links ?? []).map((link) => ({
      path: ['interface', 'shell', 'footer', 'links', link.id],
      neededAt: positionOf(link, 'id'),
    })),
  ];
}
