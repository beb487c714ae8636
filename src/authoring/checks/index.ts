import type { Check } from '#config/checks/check.ts';
import { arithmetic } from './arithmetic.ts';
import { bounds } from './bounds.ts';
import { comparisons } from './comparisons.ts';
import { contrast } from './contrast.ts';
import { helpPages } from './help-pages.ts';
import { idleKeywords } from './idle-keywords.ts';
import { idleRules } from './idle-rules.ts';
import { missingTranslations } from './missing-translations.ts';
import { quotedAnswers } from './quoted-answers.ts';
import { serverOnly } from './server-only.ts';
import { staleTranslations } from './stale-translations.ts';
import { terms } from './terms.ts';
import { unknownPlaceholders } from './unknown-placeholders.ts';
import { unusedKeys } from './unused-keys.ts';
import { unusedWording } from './unused-wording.ts';
import { unwordedCodes } from './unworded-codes.ts';
import { usedBeforeAsked } from './used-before-asked.ts';
import { vehicleCatalogue } from './vehicle-catalogue.ts';

/** Faults that customers would meet, but that are no reason to stop serving. Only `check` runs these. */
export const deeperChecks: readonly Check[] = [
  arithmetic,
  bounds,
  comparisons,
  contrast,
  helpPages,
  idleKeywords,
  idleRules,
  missingTranslations,
  quotedAnswers,
  serverOnly,
  staleTranslations,
  terms,
  unknownPlaceholders,
  unusedKeys,
  unusedWording,
  unwordedCodes,
  usedBeforeAsked,
  vehicleCatalogue,
];
