import type { Check } from './check.ts';

/** What must hold for the engine to run at all. `serve` and `check` both run these. */
export const structuralChecks: readonly Check[] = [];
