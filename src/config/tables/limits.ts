import type { Limits } from '../text/sheet.ts';

/** Every postcode sector by 50 groups is 550,000 rows laid out long, and as many cells laid out wide. */
export const tableLimits: Limits = { rows: 1_000_000, cells: 5_000_000 };

/** A column that is wrong all the way down is one mistake. */
export const mostProblemsShown = 20;
