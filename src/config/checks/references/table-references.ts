import { columnKey } from '#foundation/column-key.ts';
import type { BrandDraft } from '../../draft.ts';
import { errorAt, warningAt } from '../../findings.ts';
import { filesOf } from '../../source/lineage.ts';
import { positionOf } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachQuestion, eachScheme, refer, type Check, type Names } from '../check.ts';
import { allMentions, mentionsAt, placesIn, positionOfMention, throughFacts } from './mentions.ts';

function tablesOf({ tables }: BrandDraft): Names {
  return { rule: 'unknown-table', what: 'a table in lookups/', known: [...tables.keys()] };
}

function ratesOf({ layers }: BrandDraft): Names {
  const known = layers.flatMap((layer) => filesOf(layer, 'rates')).map(({ id }) => id);
  return { rule: 'unknown-table', what: 'a table in rates/', known };
}

/** A browser works out which questions to ask, and is never given rates. */
const inQuestions = eachScheme(({ questionnaire }) =>
  placesIn(questionnaire)
    .flatMap(mentionsAt)
    .flatMap((mention) =>
      throughFacts(questionnaire, [mention]).flatMap(({ kind, node }) => {
        if (kind !== 'table' || 'lookup' in node) return [];
        const message = `A question cannot depend on the rate table "${node.table}", which never leaves the server. Test the answers themselves.`;
        return errorAt(positionOfMention(mention), 'server-only', message);
      }),
    ),
);

const inWidgets = eachQuestion(({ input }, brand) =>
  refer(brand, input.meta, 'table', tablesOf(brand)),
);

const inFacts = eachScheme((scheme, brand) =>
  allMentions(scheme, brand).flatMap(({ kind, node }) => {
    if (kind !== 'table') return [];
    if (!('lookup' in node)) return refer(brand, node, 'table', ratesOf(brand));
    const columns = brand.tables.get(node.table)?.columns;
    if (!columns) return refer(brand, node, 'table', tablesOf(brand));
    const isUnreadable = columns.length === 0;
    if (isUnreadable || columns.map(columnKey).includes(columnKey(node.column))) return [];
    // A brand may bring a plainer table than its base's, if the fact says what to use instead.
    const report = node.otherwise === undefined ? errorAt : warningAt;
    const message = notA(node.column, `a column of "${node.table}"`, columns);
    return [report(positionOf(node, 'column'), 'unknown-column', message)];
  }),
);

const inPassthrough = eachScheme(({ settings: { passthrough = [] } }, brand) =>
  passthrough.flatMap((entry) => refer(brand, entry, 'table', tablesOf(brand))),
);

export const tableReferences: Check = (brands) =>
  [inWidgets, inQuestions, inFacts, inPassthrough].flatMap((check) => check(brands));
