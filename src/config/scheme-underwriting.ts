import { decide } from '#renderer/engine/index.ts';
import type { Condition, Underwriting } from '#schemas/generated/config.ts';

/** False when the scheme alone rules the condition out, whatever the answers. */
export function canHoldIn(schemeCode: string, condition?: Condition): boolean {
  if (!condition) return true;
  const truth = decide(condition, (test) =>
    'scheme' in test ? test.scheme.includes(schemeCode) : undefined,
  );
  return truth !== false;
}

/** Leaves out the covers and endorsements of other schemes, which its documents must not list. */
export function underwritingOf(schemeCode: string, underwriting: Underwriting): Underwriting {
  return {
    ...underwriting,
    covers: underwriting.covers.filter(({ available }) => canHoldIn(schemeCode, available)),
    endorsements: underwriting.endorsements.filter(({ when }) => canHoldIn(schemeCode, when)),
  };
}
