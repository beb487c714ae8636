// Every place in a configuration where each kind of fault can be planted.
import { textsOf } from '#authoring/wording/texts.ts';
import { allMentions, placesIn } from '#config/checks/references/mentions.ts';
import type { BrandDraft } from '#config/draft.ts';
import { packagePath } from '#config/package-root.ts';
import { keyPositionOf, positionOf, type Position } from '#config/source/positions.ts';

export interface Mutation {
  /** The value or key that is changed. No two faults are planted in one. */
  at: Position;
  /** Gives its new text. `»` marks where the finding belongs, unless `foundAt` does. */
  change: (text: string) => string;
  /** Changes the key, its value and its comma together. */
  whole?: boolean;
  foundAt?: Position;
}

const json = JSON.stringify;
const set = (holder, key, value): Mutation => ({
  at: positionOf(holder, key),
  change: () => `»${json(value)}`,
});
const before = (at, text): Mutation => ({ at, change: (old) => `${text}, ${old}` });
const after = (at, text): Mutation => ({ at, change: (old) => `${old}, ${text}` });
const condition = (input, when): Mutation =>
  before(keyPositionOf(input, 'type'), `"conditional": »${json(when)}`);
const nameAt = (input): string => `planted${positionOf(input).line}`;

export function mutationsOf(brands: readonly BrandDraft[]) {
  const schemes = brands.flatMap((brand) => brand.schemes.map((scheme) => ({ scheme, brand })));
  const comparisons: any[] = schemes
    .flatMap(({ scheme, brand }) => allMentions(scheme, brand))
    .flatMap(({ kind, node }) => (kind === 'input' || kind === 'fact' ? [node] : []));
  const questions = schemes
    .flatMap(({ scheme }) =>
      placesIn(scheme.questionnaire).map((place) => ({ ...place.question, place, scheme })),
    )
    .filter(
      ({ dottedName, formId, scheme }) =>
        dottedName && scheme.sections.some(({ id }) => id === formId),
    );
  const fields = questions.filter(({ kind }) => kind === 'field').map(({ input }): any => input);
  const plain = questions.filter(
    ({ input, kind, place }) => kind === 'field' && !input.conditional && !place.parent?.entry,
  );
  const followUps = questions.filter(
    ({ input, kind }) =>
      kind === 'field' &&
      input.conditional &&
      'equals' in input.conditional &&
      input.validation?.required === true,
  );
  const outsideLoops = followUps.filter(({ place }) => !/\.0\./.test(place.path));
  const factors = schemes.flatMap(({ scheme }) =>
    scheme.tariff.lines!.flatMap((line) => line.factors ?? []),
  );
  const rows: any[] = factors.flatMap((factor) => factor.rows ?? []);
  const own = ({ file }: Position) => file.startsWith(packagePath('product-config'));
  const texts = brands
    .flatMap((brand) =>
      [...brand.wording.keys()].flatMap((language) => [...textsOf(brand, language).values()]),
    )
    .filter(({ path, at }) => path[0] !== 'content' && own(at));
  const patches = brands
    .flatMap(({ layers }) => layers.at(-1)!.files)
    .flatMap(({ kind, data }): any => (kind === 'section' && data?.inputs) || []);
  const [base] = brands;

  /** Found by reading each part alone. */
  const local: Record<string, Mutation[]> = {
    'duplicate-key': fields.map((input) =>
      before(keyPositionOf(input, 'type'), `»"type": ${json(input.type)}`),
    ),
    'duplicate-name': brands
      .flatMap(({ underwriting }) => underwriting.covers!)
      .map((cover) => after(positionOf(cover), `»${json({ id: cover.id })}`)),
    'impossible-value': comparisons
      .filter(
        (test) => typeof test.equals === 'string' && !test.input?.includes('vehicle') && test.input,
      )
      .map((test) => set(test, 'equals', 'Nonsense')),
    'wrong-type': comparisons.flatMap((test) => [
      ...(typeof test.min === 'number' ? [set(test, 'min', 'many')] : []),
      ...(typeof test.equals === 'boolean' ? [set(test, 'equals', 'true')] : []),
    ]),
    cycle: followUps.flatMap(({ input, place }) => {
      const source = place.parent!.question.children.get(
        Reflect.get(input.conditional!, 'input'),
      )?.input;
      return source && !source.conditional
        ? [condition(source, { input: input.name, answered: true })]
        : [];
    }),
    'used-before-asked': plain
      .filter(({ formId }) => formId !== 'start-date')
      .map(({ input }) => condition(input, { input: 'startDate', answered: true })),
    'impossible-bounds': fields
      .filter(({ schema }) => schema?.minimum && schema.maximum)
      .map(({ schema }) => set(schema, 'minimum', schema.maximum + 1)),
    'stale-override': patches
      .filter((patch) => patch.meta && !patch.type)
      .map((patch) => before(keyPositionOf(patch, 'meta'), '»"renamedFrom": null')),
    'unknown-entry': patches.map((patch) =>
      after(positionOf(patch), `»${json({ name: nameAt(patch), remove: true })}`),
    ),
    'tests-viewer': rows.map((row) => set(row, 'when', { admin: true })),
    'server-only': plain
      .filter(({ formId }) => formId === 'your-cover' || formId === 'contact-details')
      .map(({ input }) => condition(input, { fact: 'areaRisk', min: 3 })),
    'missing-wording': fields
      .filter(({ schema }) => typeof schema?.enum?.[0] === 'string')
      .map(({ schema }) => after(positionOf(schema.enum, 0), '»"Unworded"')),
    'missing-translation': brands.flatMap((brand) =>
      [...textsOf(brand, 'cy')].flatMap(([key, { at, path }]) => {
        const foundAt = textsOf(brand, 'en').get(key)?.at;
        const isTwin =
          foundAt?.file === at.file.replace(/\bcy\b/, 'en') && at.file.includes('uk-motor');
        return isTwin && path[0] !== 'content'
          ? [{ at, whole: true, change: () => '', foundAt }]
          : [];
      }),
    ),
    'unused-wording': texts
      .filter(({ path }) => path.at(-2) === 'options')
      .map(({ at }) => after(at, `»"Ghost${at.line}": "Boo"`)),
    'unknown-placeholder': texts.map(({ sentences: [{ at }] }) => ({
      at,
      change: (old) => `»"{{nonsense}} ${old.slice(1)}`,
    })),
    'missing-help': fields
      .filter(({ meta }) => meta?.helpLink)
      .map(({ meta }) => set(meta, 'helpLink', 'nowhere')),
    'missing-template': base.schemes[0].settings.documents!.map((document) =>
      after(positionOf(document), `»${json({ ...document, id: nameAt(document) })}`),
    ),
  };

  const asked = (input, keys): Mutation =>
    after(
      positionOf(input),
      json({ name: nameAt(input), type: 'yesNo', ...keys }).replace('{', '»{'),
    );
  /** Found by searching. A search says nothing of a question that has one of the faults above. */
  const searched: Record<string, Mutation[]> = {
    'unreachable-question': followUps.map(({ input }) =>
      asked(input, {
        conditional: { all: [{ input: input.name, answered: true }, { not: input.conditional }] },
      }),
    ),
    'unanswerable-question': followUps.map(({ input }) =>
      asked(input, {
        validation: { required: true },
        readOnly: { all: [{ admin: false }, input.conditional] },
      }),
    ),
    'tariff-gap': factors
      .filter(({ otherwise }) => otherwise === undefined)
      .flatMap((factor) =>
        (factor.rows ?? []).map((row) => ({
          at: positionOf(row),
          whole: true,
          change: () => '',
          foundAt: positionOf(factor, 'id'),
        })),
      ),
    'tariff-overlap': factors.flatMap(({ rows = [] }: any) =>
      rows
        .slice(1)
        .filter(({ when }, at) => when.min === rows[at].when.max + 1)
        .map(({ when }) => set(when, 'min', when.min - 1)),
    ),
    'absent-fact': outsideLoops.flatMap(({ dottedName }) =>
      base.schemes[0].tariff.lines![0].factors!.map((factor) =>
        after(
          positionOf(factor),
          `»${json({ id: nameAt(factor), rows: [{ when: { input: dottedName, answered: true }, factor: 1 }] })}`,
        ),
      ),
    ),
  };

  /** Each would hide another of its kind. */
  const single: Record<string, Mutation[]> = {
    'unreachable-price': outsideLoops.flatMap(({ input, dottedName }) =>
      base.underwriting.referrals!.map((rule) => {
        const when = { any: [{ not: input.conditional }, { input: dottedName, answered: true }] };
        return after(positionOf(rule), `»${json({ id: 'planted', when })}`);
      }),
    ),
    'low-contrast': brands.flatMap(({ settings }) =>
      ['text', 'mutedText', 'error', 'warning', 'success', 'info', 'focus', 'inputBorder'].map(
        (name) => set(settings.theme!.colors, name, '#dddddd'),
      ),
    ),
  };
  return { local, searched, single };
}
