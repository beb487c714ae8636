import { formatPence } from '#foundation/format.ts';
import type { Outcome } from '../examples/run-example.ts';

function asText({ result, formats }: Outcome): string {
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
  text: asText,
  json: ({ result }: Outcome): string => JSON.stringify(result, null, 2),
};
