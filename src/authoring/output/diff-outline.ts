// What a diff says, in words and in order. Text and Markdown only lay it out.
import { formatPence } from '#foundation/format.ts';
import type { Formats } from '#schemas/generated/config.ts';
import type { Diff, ProductImpact } from '../diff/diff.ts';
import { effects, movementOf, type Movement } from '../diff/impact.ts';
import type { Replay, QuoteOutcome } from '../diff/replay.ts';

export interface Report extends Diff {
  /** The thresholds that were passed. */
  failures: string[];
}

export interface Block {
  heading?: string;
  note?: string;
  /** The first row is the header. */
  table?: string[][];
  items?: { text: string; details?: string[] }[];
}

const labels: [keyof typeof effects, string][] = [
  ['newlyReferred', 'Newly referred'],
  ['newlyDeclined', 'Newly declined'],
  ['newlyInvalid', 'Newly invalid'],
  ['askedMore', 'Asked more'],
  ['repriced', 'Repriced'],
  ['newlyPriced', 'Newly priced'],
  ['endorsementsChanged', 'Endorsements changed'],
];

export function firstOf(items: readonly string[], most: number): string[] {
  return items.length > most
    ? [...items.slice(0, most), `and ${items.length - most} more`]
    : [...items];
}

function moved({ pence, percent }: Movement, formats: Formats): string {
  const sign = pence < 0 ? '-' : '+';
  return `${sign}${formatPence(Math.abs(pence), formats)} (${sign}${Math.abs(percent)}%)`;
}

function describeOutcome({ status, premium }: QuoteOutcome, formats: Formats): string {
  if (premium) return formatPence(premium.termPremium, formats);
  if (status === 'DECLINED') return 'declined';
  return status === 'REFERRAL' ? 'referred' : 'no price';
}

function effectOn(replay: Replay, formats: Formats): string {
  const movement = movementOf(replay);
  const words = labels.flatMap(([effect, label]) => {
    if (effect === 'repriced') return movement ? [moved(movement, formats)] : [];
    const causes = effects[effect](replay);
    return causes.length > 0 ? [`${label.toLowerCase()}: ${firstOf(causes, 3).join(', ')}`] : [];
  });
  return words.join('; ');
}

function productBlocks(
  { product, today, formats, examples, impact }: ProductImpact,
  seed: string,
): Block[] {
  const { customers, pricedBefore, pricedAfter, movement } = impact;
  const note = `Examples: ${examples.length}. Generated customers: ${customers - examples.length} (seed ${seed}, quoting on ${today}). Priced: ${pricedBefore} before, ${pricedAfter} after.`;
  const rows = labels
    .filter(([effect]) => impact[effect].count > 0)
    .map(([effect, label]) => {
      const { count, percent, causes } = impact[effect];
      const why = firstOf(
        causes.map((each) => `${each.cause}: ${each.count}`),
        4,
      );
      return [label, String(count), `${percent}%`, why.join(', ')];
    });
  if (rows.length === 0) return [{ heading: product, note: `${note} None is affected.` }];

  const affected = examples
    .map((each) => [
      each.name,
      describeOutcome(each.before, formats),
      describeOutcome(each.after, formats),
      effectOn(each, formats),
    ])
    .filter((row) => row.at(-1) !== '');
  const spread = movement && [movement.least, movement.median, movement.mean, movement.greatest];
  return [
    { heading: product, note, table: [['Effect', 'Customers', 'Share', 'Why'], ...rows] },
    ...(spread
      ? [
          {
            table: [
              ['Repriced', 'Lowest', 'Median', 'Mean', 'Highest'],
              ['For the term', ...spread.map((each) => moved(each, formats))],
            ],
          },
        ]
      : []),
    ...(affected.length > 0
      ? [{ table: [['Example', 'Before', 'After', 'Effect'], ...affected] }]
      : []),
  ];
}

export function outlineOf({ changes, removals, products, failures, seed }: Report): Block[] {
  if (changes.length === 0 && products.length === 0) return [{ note: 'Nothing has changed.' }];
  const listed: Block[] = [
    { heading: 'Thresholds exceeded', items: failures.map((text) => ({ text })) },
    {
      heading: 'Removed, and customers may hold it',
      items: removals.map(({ kind, from, values, products: where }) => ({
        text: `${kind} ${firstOf(values, 10).join(', ')}${from ? ` from ${from}` : ''} (${where.join(', ')})`,
      })),
    },
  ];
  return [
    ...listed.filter(({ items }) => items?.length),
    ...products.flatMap((product) => productBlocks(product, seed)),
    {
      heading: `Changes (${changes.length})`,
      items: changes.map(({ change, kind, id, details, file, line, products: where }) => ({
        text: `${change} ${kind} ${id} (${where.join(', ')})${file ? ` at ${file}:${line}` : ''}`,
        details,
      })),
    },
  ];
}
