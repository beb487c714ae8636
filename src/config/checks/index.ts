import { accountSettings } from './brand/account-settings.ts';
import { addresses } from './brand/addresses.ts';
import { assets } from './brand/assets.ts';
import { formats } from './brand/formats.ts';
import { retrieval } from './brand/retrieval.ts';
import { templates } from './brand/templates.ts';
import type { Check } from './check.ts';
import { authorities } from './product/authorities.ts';
import { coverEditInputs, covers } from './product/covers.ts';
import { declines } from './product/declines.ts';
import { documents } from './product/documents.ts';
import { excesses } from './product/excesses.ts';
import { fees } from './product/fees.ts';
import { management } from './product/management.ts';
import { productWording } from './product/product-wording.ts';
import { promotions } from './product/promotions.ts';
import { renewal } from './product/renewal.ts';
import { roles } from './product/roles.ts';
import { schemeSettings } from './product/scheme-settings.ts';
import { tariffLines } from './product/tariff-lines.ts';
import { upsells } from './product/upsells.ts';
import { answerSchemas } from './questions/answer-schemas.ts';
import { choiceTrees } from './questions/choice-trees.ts';
import { defaults } from './questions/defaults.ts';
import { emptyInputs } from './questions/empty-inputs.ts';
import { files } from './questions/files.ts';
import { finds } from './questions/finds.ts';
import { options } from './questions/options.ts';
import { pages } from './questions/pages.ts';
import { questionWording } from './questions/question-wording.ts';
import { subjects } from './questions/subjects.ts';
import { widgetSettings } from './questions/widget-settings.ts';
import { contextReferences } from './references/context-references.ts';
import { cycles } from './references/cycles.ts';
import { factReferences } from './references/fact-references.ts';
import { inputReferences } from './references/input-references.ts';
import { listReferences } from './references/list-references.ts';
import { tableReferences } from './references/table-references.ts';
import { viewerTests } from './references/viewer-tests.ts';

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
  declines,
  authorities,
  defaults,
  documents,
  emptyInputs,
  excesses,
  factReferences,
  files,
  fees,
  finds,
  formats,
  inputReferences,
  listReferences,
  management,
  options,
  pages,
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
