import { isList, isRecord } from '#foundation/data.ts';

/** The permissions that routes ask for. A product's conditions may name others. */
export const permissions = {
  impersonate: 'access:impersonate',
  finance: 'access:finance',
  exportData: 'action:export-data',
  viewReferrals: 'action:view-referrals',
  viewPrices: 'action:view-prices',
  clearChecks: 'action:clear-checks',
  changeEmail: 'action:change-email',
  recordClaims: 'action:record-claims',
  settleClaims: 'action:settle-claims',
  waiveFees: 'action:waive-fees',
} as const;

function namedIn(node: unknown): unknown[] {
  if (isList(node)) return node.flatMap(namedIn);
  if (!isRecord(node)) return [];
  const { hasPermissions = [], notHasPermissions = [] } = node;
  return [hasPermissions, notHasPermissions, Object.values(node).flatMap(namedIn)].flat();
}

/** Every permission that means something, to a route or to one of these products. */
export function knownPermissions(products: Iterable<{ definition: object }>): string[] {
  const named = [...products].flatMap(({ definition }) => namedIn(definition));
  const all = [...Object.values(permissions), ...named.filter((name) => typeof name === 'string')];
  return [...new Set(all)].toSorted();
}
