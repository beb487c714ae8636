import type { Check } from '#config/checks/check.ts';
import { helpPages } from './help-pages.ts';
import { vehicleCatalogue } from './vehicle-catalogue.ts';

/** Faults that customers would meet, but that are no reason to stop serving. Only `check` runs these. */
export const deeperChecks: readonly Check[] = [helpPages, vehicleCatalogue];
