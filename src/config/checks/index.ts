import { accountSettings } from './account-settings.ts';
import { addresses } from './addresses.ts';
import { answerSchemas } from './answer-schemas.ts';
import { assets } from './assets.ts';
import type { Check } from './check.ts';
import { choiceTrees } from './choice-trees.ts';
import { contextReferences } from './context-references.ts';
import { coverEditInputs, covers } from './covers.ts';
import { cycles } from './cycles.ts';
import { defaults } from './defaults.ts';
import { documents } from './documents.ts';
import { emptyInputs } from './empty-inputs.ts';
import { excesses } from './excesses.ts';
import { factReferences } from './fact-references.ts';
import { finds } from './finds.ts';
import { formats } from './formats.ts';
import { inputReferences } from './input-references.ts';
import { listReferences } from './list-references.ts';
import { management } from './management.ts';
import { productWording } from './product-wording.ts';
import { promotions } from './promotions.ts';
import { questionWording } from './question-wording.ts';
import { renewal } from './renewal.ts';
import { retrieval } from './retrieval.ts';
import { roles } from './roles.ts';
import { schemeSettings } from './scheme-settings.ts';
import { subjects } from './subjects.ts';
import { tableReferences } from './table-references.ts';
import { tariffLines } from './tariff-lines.ts';
import { upsells } from './upsells.ts';
import { templates } from './templates.ts';
import { viewerTests } from './viewer-tests.ts';
import { widgetSettings } from './widget-settings.ts';

/** What must hold for the engine to run at all. `serve` and `check` both run these. */
export const structuralChecks: readonly Check[] = [
  accountSettings,
  addresses,
  answerSchemas,
  assets,
  choiceTrees,
  contextReferences,
  covers,
  coverEditInputs,
  cycles,
  defaults,
  documents,
  emptyInputs,
  excesses,
  factReferences,
  finds,
  formats,
  inputReferences,
  listReferences,
  management,
  productWording,
  promotions,
  questionWording,
  renewal,
  retrieval,
  roles,
  schemeSettings,
  subjects,
  tableReferences,
  tariffLines,
  upsells,
  templates,
  viewerTests,
  widgetSettings,
];
