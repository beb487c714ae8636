import { buildQuestionnaire } from '#renderer/engine/index.ts';
import type { Answers, BrandSettings } from '#schemas/generated/config.ts';
import type { BrandDraft, SchemeDraft } from './draft.ts';
import { errorAt, type Finding } from './findings.ts';
import { isDamaged } from './language/conform.ts';
import { shapes } from './language/schemas.ts';
import { settleForms } from './layers/forms.ts';
import { settle } from './layers/settle.ts';
import { settleTariffs } from './layers/tariff.ts';
import { settleTerms, withTerms } from './layers/terms.ts';
import { interfaceLanguage, settleInterface, settleWording } from './layers/wording.ts';
import { doubt, type Report } from './report.ts';
import type { SourceFile } from './source/folder.ts';
import { filesOf, idsOf, type Lineage } from './source/lineage.ts';
import { recordOf, startOf, withoutKeys } from './source/positions.ts';
import { draftTables } from './tables/draft-tables.ts';

/** Starts the merge in the last file, where a key that no layer sets belongs. */
function startInLast(files: readonly SourceFile[]): Answers {
  return recordOf(startOf(files.at(-1)?.file ?? ''), []);
}

function settleSettings(lineage: Lineage, report: Report): Partial<BrandSettings> {
  const files = filesOf(lineage, 'brand').map((file) =>
    file.data && !lineage.own.files.includes(file)
      ? { ...file, data: withoutKeys(file.data, ['extends', 'abstract', 'default']) }
      : file,
  );
  return settle(shapes.brand, files, report, startInLast(files)) ?? {};
}

function draftScheme(
  lineage: Lineage,
  brand: Pick<BrandDraft, 'forms' | 'facts' | 'tariffs'>,
  code: string,
  report: Report,
): SchemeDraft {
  const files = [...filesOf(lineage, 'product'), ...filesOf(lineage, 'scheme', { id: code })];
  const settings = settle(shapes.product, files, report, startInLast(files)) ?? {};
  const { beforeWeBegin = '', disclosures = [] } = settings;
  const ids = new Set([beforeWeBegin, ...disclosures.map(({ id }) => id)]);
  const listed = [...ids].flatMap((id) => brand.forms.get(id) ?? []);
  // An activation code is not an answer: nothing stores, prices or summarises it.
  const sections = listed.filter(({ source }) => source !== 'PROMOTION');
  const forms = [
    ...idsOf(lineage, 'form').flatMap((id) => (!ids.has(id) && brand.forms.get(id)) || []),
    ...listed.filter((form) => !sections.includes(form)),
  ];
  if (listed.length < ids.size || !settings.disclosures || isDamaged(disclosures)) {
    // The section that was meant is one of the others, and what refers to it is not at fault.
    for (const [id, form] of brand.forms) if (!ids.has(id)) doubt(report, form);
  }
  const questionnaire = buildQuestionnaire({ sections, forms, facts: brand.facts });
  const tariff = brand.tariffs.get(settings.tariff ?? '') ?? { tariff: {}, editions: [] };
  return { code, settings, sections, forms, questionnaire, ...tariff };
}

function missingFiles(lineage: Lineage, language: string): Finding[] {
  const needed = {
    'products/<schemeCode>.json': filesOf(lineage, 'scheme'),
    'underwriting.json': filesOf(lineage, 'underwriting'),
    [`wording/${language}/product.json`]: filesOf(lineage, 'productWording', { language }),
  };
  const paths = Object.keys(needed).filter((path) => needed[path]?.length === 0);
  if (paths.length === 0) return [];
  const message = `Neither this brand nor a base of it has ${paths.join(' or ')}.`;
  const at = startOf(filesOf(lineage.own, 'brand')[0]?.file ?? lineage.own.path);
  return [errorAt(at, 'missing-file', message)];
}

/** Applies every layer of one brand. */
export function draftBrand(
  lineage: Lineage,
  locales: readonly SourceFile[],
  findings: Finding[],
): BrandDraft {
  const report: Report = { findings, doubts: new Set() };
  const settings = settleSettings(lineage, report);
  const languages = settings.languages ?? ['en'];
  const [first = 'en'] = languages;
  findings.push(...missingFiles(lineage, first));

  const { forms, lenders } = settleForms(lineage, report);
  const facts = settle(shapes.facts, filesOf(lineage, 'facts'), report) ?? {};
  const tariffs = settleTariffs(lineage, report);
  const words = languages.map((language) => {
    const all = [...locales, ...lineage.files];
    const own = [...new Set([first, language])];
    const terms = settleTerms(all, [...new Set([interfaceLanguage, ...own])], report);
    const files = withTerms(all, terms);
    return {
      language,
      wording: { ...settleWording({ files }, own, { forms, lenders }, report), terms },
      interface: settleInterface({ files }, language, report),
    };
  });
  const draft: BrandDraft = {
    id: lineage.own.id,
    layers: lineage.folders,
    locales,
    settings,
    forms,
    facts,
    tariffs,
    underwriting: settle(shapes.underwriting, filesOf(lineage, 'underwriting'), report) ?? {},
    tables: new Map(),
    rates: new Map(),
    rateSheets: new Map(),
    assets: new Map(filesOf(lineage, 'asset').map(({ id, bytes }) => [id, bytes ?? Buffer.of()])),
    wording: new Map(words.map(({ language, wording }) => [language, wording])),
    interfaceWording: Object.fromEntries(words.map((each) => [each.language, each.interface])),
    schemes: idsOf(lineage, 'scheme').map((code) =>
      draftScheme(lineage, { forms, facts, tariffs }, code, report),
    ),
    doubts: report.doubts,
  };
  return { ...draft, ...draftTables(lineage, draft, report) };
}
