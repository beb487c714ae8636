// How much each member of staff may accept.
import type { Underwriting } from '#schemas/generated/config.ts';

/** Anything above it is a slip. */
const highestLoading = 500;

/** The highest loading with which someone may accept these rules. Undefined if they may not. */
export function loadingAllowed(
  { authorities }: Underwriting,
  permissions: readonly string[],
  rules: readonly string[],
): number | undefined {
  if (!authorities?.length) return highestLoading;
  const limits = authorities
    .filter(({ hasPermissions }) => hasPermissions.every((each) => permissions.includes(each)))
    .filter(({ mayAccept }) => !mayAccept || rules.every((rule) => mayAccept.includes(rule)))
    .map(({ maxLoadingPercent = highestLoading }) => maxLoadingPercent);
  return limits.length > 0 ? Math.max(...limits) : undefined;
}
