// What a change does to one product's customers, in words.
import { formatPence } from '#foundation/format.ts';
import type { Formats } from '#schemas/generated/config.ts';
import type { BookImpact } from '../diff/book.ts';
import { effects, type Impact } from '../diff/impact.ts';
import type { Amounts, QuoteOutcome } from '../diff/outcome.ts';
import { movementOf, percentOf, type Movement } from '../diff/prices.ts';
import type { ProductImpact } from '../diff/sample.ts';
import { firstOf, type Block } from './blocks.ts';

const labels: [keyof typeof effects, string][] = [
  ['newlyReferred', 'Newly referred'],
  ['newlyDeclined', 'Newly declined'],
  ['newlyInvalid', 'Newly invalid'],
  ['askedMore', 'Asked more'],
  ['repriced', 'Repriced'],
  ['newlyPriced', 'Newly priced'],
  ['endorsementsChanged', 'Endorsements changed'],
];

const amounts: [keyof Amounts, string][] = [
  ['termPremium', 'Premium'],
  ['netPremium', 'Net premium'],
  ['tax', 'Tax'],
  ['fees', 'Fees'],
  ['commission', 'Commission'],
  ['creditCharge', 'Charge if paid monthly'],
];

const signed = (figure: number, text: string): string => `${figure < 0 ? '-' : '+'}${text}`;
const inPercent = (percent: number): string => signed(percent, `${Math.abs(percent)}%`);
const inMoney = (pence: number, formats: Formats): string =>
  signed(pence, formatPence(Math.abs(pence), formats));

function moved({ pence, percent }: Movement, formats: Formats): string {
  return `${inMoney(pence, formats)} (${inPercent(percent)})`;
}

function between(from: number, to: number, formats: Formats): string {
  if (from === to) return 'the same';
  return from === 0
    ? inMoney(to, formats)
    : moved({ pence: to - from, percent: percentOf(to - from, from) }, formats);
}

function effectRows(impact: Impact): string[][] {
  return labels
    .filter(([effect]) => impact[effect].count > 0)
    .map(([effect, label]) => {
      const { count, percent, causes } = impact[effect];
      const why = firstOf(
        causes.map((each) => `${each.cause}: ${each.count}`),
        4,
      );
      return [label, String(count), `${percent}%`, why.join(', ')];
    });
}

function totalRows({ totals: { before, after } }: Impact, formats: Formats): string[][] {
  if (amounts.every(([key]) => before[key] === after[key])) return [];
  return amounts
    .filter(([key]) => before[key] !== 0 || after[key] !== 0)
    .map(([key, label]) => [
      label,
      formatPence(before[key], formats),
      formatPence(after[key], formats),
      between(before[key], after[key], formats),
    ]);
}

const tableOf = (header: string[], rows: string[][]): Block[] =>
  rows.length > 0 ? [{ table: [header, ...rows] }] : [];

function impactBlocks(impact: Impact, formats: Formats): Block[] {
  const { movement, histogram, groups, compared } = impact;
  const spread = movement && [movement.least, movement.median, movement.mean, movement.greatest];
  const bars = histogram.map(({ from, to, count }) => ({
    label: from === to ? 'no change' : `${from}% to ${to}%`,
    count,
    way: Math.sign(from + to),
  }));
  return [
    ...tableOf(['Effect', 'Customers', 'Share', 'Why'], effectRows(impact)),
    ...tableOf([`Total of ${compared}`, 'Before', 'After', 'Change'], totalRows(impact, formats)),
    ...(bars.length > 0 ? [{ bars }] : []),
    ...tableOf(
      ['Repriced', 'Lowest', 'Median', 'Mean', 'Highest'],
      spread
        ? [
            ['For the term', ...spread.map(({ pence }) => inMoney(pence, formats))],
            ['In percent', ...spread.map(({ percent }) => inPercent(percent))],
          ]
        : [],
    ),
    ...tableOf(
      ['Who moves most', 'Customers', 'Median change'],
      groups.map((group) => [group.name, String(group.count), moved(group, formats)]),
    ),
  ];
}

function headlineOf({
  totals: { before, after },
  repriced,
  newlyReferred,
  movement,
}: Impact): Block['figures'] {
  return [
    {
      label: 'Total premium',
      value: inPercent(percentOf(after.termPremium - before.termPremium, before.termPremium)),
    },
    { label: 'Repriced', value: `${repriced.percent}%` },
    { label: 'Largest rise', value: inPercent(Math.max(0, movement?.greatest.percent ?? 0)) },
    { label: 'Newly referred', value: `${newlyReferred.percent}%` },
  ];
}

function section(heading: string, note: string, impact: Impact, formats: Formats): Block[] {
  const blocks = impactBlocks(impact, formats);
  const priced = `${note} Priced: ${impact.pricedBefore} before, ${impact.pricedAfter} after.`;
  if (blocks.length > 0) return [{ heading, note: priced, figures: headlineOf(impact) }, ...blocks];
  return [{ heading, note: impact.compared > 0 ? `${priced} None is affected.` : priced }];
}

function exampleRows({ examples, formats }: ProductImpact): string[][] {
  const describe = ({ status, premium }: QuoteOutcome): string => {
    if (premium) return formatPence(premium.termPremium, formats);
    return status === 'DECLINED' ? 'declined' : status === 'REFERRAL' ? 'referred' : 'no price';
  };
  return examples.flatMap((example) => {
    const movement = movementOf(example);
    const words = labels.flatMap(([effect, label]) => {
      if (effect === 'repriced') return movement ? [moved(movement, formats)] : [];
      const causes = effects[effect](example);
      return causes.length > 0 ? [`${label.toLowerCase()}: ${firstOf(causes, 3).join(', ')}`] : [];
    });
    return words.length > 0
      ? [[example.name, describe(example.before), describe(example.after), words.join('; ')]]
      : [];
  });
}

function coverageBlocks({ coverage: { changedRows, missed, untried } }: ProductImpact): Block[] {
  if (changedRows === 0) return [];
  if (missed.length === 0)
    return [{ note: `Changed rows: ${changedRows}. A customer with a price met every one.` }];
  const advice = untried > 0 ? ` ${untried} were not tried: see --rows and --population.` : '';
  const text = `Changed rows: ${changedRows}. No customer with a price met ${missed.length} of them.${advice}`;
  return [{ items: [{ text, details: missed }], isAlert: true }];
}

export function productBlocks(sample: ProductImpact, seed: string): Block[] {
  const { product, today, edition, formats, examples, impact } = sample;
  const heading = edition ? `${product}, for terms that start from ${edition}` : product;
  const note = `Examples: ${examples.length}. Generated customers: ${impact.customers - examples.length} (seed ${seed}, quoting on ${today}).`;
  return [
    ...section(heading, note, impact, formats),
    ...tableOf(['Example', 'Before', 'After', 'Effect'], exampleRows(sample)),
    ...coverageBlocks(sample),
  ];
}

export function bookBlocks({ product, formats, impact, againstNow }: BookImpact): Block[] {
  const { dearer, now, renewed } = againstNow;
  const note = `Policies: ${impact.customers}, each renewed under the old configuration and the new.`;
  const since = `Against what they pay now, ${dearer} would pay more, and the total would go from ${formatPence(now, formats)} to ${formatPence(renewed, formats)}.`;
  return [
    ...section(`${product}, the book at renewal`, note, impact, formats),
    ...(now > 0 ? [{ note: since }] : []),
  ];
}
