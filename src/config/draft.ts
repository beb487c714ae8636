// A configuration after layering, less whatever did not fit the language. The checks read this,
// so that they can run beside other errors. Every object in it that came from a file has positions.
import type { Questionnaire } from '#renderer/engine/index.ts';
import type * as Config from '#schemas/generated/config.ts';
import type { TariffDraft } from './layers/tariff.ts';
import type { Folder, SourceFile } from './source/folder.ts';
import type { Sheet } from './text/sheet.ts';

export interface WordingDraft {
  /** By form id. A form without a wording file is left out. */
  forms: ReadonlyMap<string, Partial<Config.FormWording>>;
  product: Partial<Config.ProductWording> | undefined;
  content: Record<string, string>;
  /** The file that each piece of content was read from. */
  contentFiles: ReadonlyMap<string, string>;
  /** Already filled into all of the above. */
  terms: Config.Terms;
}

/** A rate table as it is written, faults and all. */
export interface RateSheet {
  file: string;
  sheet: Sheet;
  readers: Config.TableExpression[];
}

export interface BrandDraft {
  id: string;
  /** The folders that it is made of, the furthest base first and its own last. */
  layers: readonly Folder[];
  /** The files of the package's locales/. */
  locales: readonly SourceFile[];
  settings: Partial<Config.BrandSettings>;
  /** Every section and form by id, whether or not a scheme uses it. */
  forms: ReadonlyMap<string, Config.Form>;
  facts: Config.Facts;
  underwriting: Partial<Config.Underwriting>;
  tariffs: ReadonlyMap<string, TariffDraft>;
  tables: ReadonlyMap<string, Config.LookupTable>;
  /** Only those that the brand uses. One that cannot be read has no rows. */
  rates: ReadonlyMap<string, Config.RateTable>;
  rateSheets: ReadonlyMap<string, RateSheet>;
  /** By language, the default first. */
  wording: ReadonlyMap<string, WordingDraft>;
  interfaceWording: Record<string, Config.InterfaceWording>;
  assets: ReadonlyMap<string, Uint8Array>;
  schemes: SchemeDraft[];
  /** See Report. */
  doubts: Set<string>;
}

export interface SchemeDraft extends TariffDraft {
  code: string;
  settings: Partial<Config.ProductSettings>;
  sections: Config.Form[];
  forms: Config.Form[];
  questionnaire: Questionnaire;
}
