import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import type { ExampleResult } from '#domain/proposal/changes/example.ts';
import type { Example } from '#schemas/generated/config.ts';

type Comparable = string | number | string[] | undefined;

/** A tariff without one of these gives 0. */
const charges = ['fees', 'commission', 'deposit', 'totalPayable', 'apr'] as const;

/** Lists are compared as sets: their order is the configuration's business. */
function show(value: Comparable): string {
  if (value === undefined) return 'no price';
  return JSON.stringify(Array.isArray(value) ? [...new Set(value)].sort() : value);
}

function explainStatus({ status, errors, referralReasons }: ExampleResult): string {
  const outcome = status === 'DECLINED' ? 'declined' : 'referred';
  return [
    ...errors.map(({ path, message }) => ` ${path}: ${message}`),
    ...referralReasons.map(({ code }) => ` It is ${outcome} for "${code}".`),
  ].join('');
}

function compare<Key extends string>(
  expected: Partial<Record<NoInfer<Key>, Comparable>>,
  key: Key,
  actual: Comparable,
  explanation = '',
): Finding[] {
  if (expected[key] === undefined || show(expected[key]) === show(actual)) return [];
  const message = `Expected "${key}" to be ${show(expected[key])}, but got ${show(actual)}.${explanation}`;
  return [errorAt(positionOf(expected, key), 'example-mismatch', message)];
}

/** Where a result differs from what its example states. */
export function mismatches({ expect = {} }: Example, result: ExampleResult): Finding[] {
  const { status, errors, referralReasons, endorsements, premium } = result;
  const wrongStatus = compare(expect, 'status', status, explainStatus(result));
  // The rest would differ only because of that.
  if (wrongStatus.length > 0) return wrongStatus;
  const codes = (items: readonly { code: string }[]): string[] => items.map(({ code }) => code);
  const paths = errors.map(({ path }) => path);
  const price = expect.premium ?? {};
  return [
    ...compare(expect, 'errors', paths),
    ...compare(expect, 'referralReasons', codes(referralReasons)),
    ...compare(expect, 'endorsements', codes(endorsements)),
    ...compare(price, 'totalPremium', premium?.totalPremium),
    ...compare(price, 'taxAmount', premium?.taxAmount),
    ...compare(price, 'discountedAmount', premium?.discountedAmount ?? premium?.totalPremium),
    ...charges.flatMap((key) => compare(price, key, premium ? (premium[key] ?? 0) : undefined)),
  ];
}
