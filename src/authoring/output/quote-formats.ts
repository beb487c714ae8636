import { displayPath } from '#config/findings.ts';
import { visitor } from '#domain/product.ts';
import { evaluateDisclosure } from '#domain/proposal/state/proposal.ts';
import { editionOf } from '#domain/rating/edition.ts';
import { mainLine } from '#domain/rating/price.ts';
import { coverChoice } from '#domain/proposal/state/covers.ts';
import { formatPence } from '#foundation/format.ts';
import type { Outcome } from '../examples/run-example.ts';
import { chargesInWords } from '../explain/charge-words.ts';
import { explainLines, type LineSteps, type PlacedStep } from '../explain/price.ts';
import { aligned } from './aligned.ts';

/** The main line and the covers that were taken. There are none until the answers are valid. */
function workingOf({ product, state }: Outcome): { edition?: string; lines: LineSteps[] } {
  const { definition } = product;
  if (!state.pricedOn) return { lines: [] };
  const evaluation = evaluateDisclosure(product, state.disclosure, {
    today: state.pricedOn,
    viewer: visitor,
  });
  const { from, tariff } = editionOf(definition, state);
  const isTaken = ({ id }: LineSteps): boolean =>
    id === mainLine || coverChoice(definition, state, id) === true;
  return {
    edition: from,
    lines: explainLines(evaluation, tariff, definition.formats).filter(isTaken),
  };
}

function sourceOf({ tables, at }: PlacedStep): string {
  const rows = tables.map(({ file, lines }) => `${file}:${lines.join(',')}`);
  return rows.join(' ') || (at ? `${displayPath(at.file)}:${at.line}` : '');
}

function workingAsText(outcome: Outcome): string[] {
  const { formats } = outcome;
  const { edition, lines } = workingOf(outcome);
  return lines.map(({ id, steps }) => {
    const rows = steps.map((step) => [
      `  ${step.words.name}`,
      step.words.effect,
      step.running === undefined ? '' : formatPence(step.running, formats).padStart(9),
      step.words.reason,
      sourceOf(step),
    ]);
    const heading = `${id}, for the whole term${edition ? ` (edition from ${edition})` : ''}`;
    return [heading, ...aligned(rows)].join('\n');
  });
}

function summaryAsText({ result, formats }: Outcome): string {
  const { status, errors, referralReasons, endorsements, premium } = result;
  const price = (pence: number): string => formatPence(pence, formats);
  const rows = {
    Status: [status],
    Premium: premium
      ? [`${price(premium.totalPremium)} a payment, including ${price(premium.taxAmount)} tax`]
      : [],
    Discounted:
      premium?.discountedAmount === undefined
        ? []
        : [`${price(premium.discountedAmount)} for the first payment`],
    ...chargesInWords(premium ?? {}, formats),
    Error: errors.map(({ path, code, message }) => `${path} (${code}): ${message}`),
    [status === 'DECLINED' ? 'Decline' : 'Referral']: referralReasons.map(
      ({ code, message }) => `${code}: ${message}`,
    ),
    Endorsement: endorsements.map(({ code, title }) => `${code}: ${title}`),
  };
  return Object.entries(rows)
    .flatMap(([label, lines]) => lines.map((line) => label.padEnd(13) + line))
    .join('\n');
}

export const quoteFormats = {
  text: (outcome: Outcome): string =>
    [summaryAsText(outcome), ...workingAsText(outcome)].join('\n\n'),
  json: (outcome: Outcome): string =>
    JSON.stringify({ ...outcome.result, working: workingOf(outcome) }, null, 2),
};
