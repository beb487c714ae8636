import { hash } from 'node:crypto';
import { onceFor } from '#foundation/memo.ts';
import type { LanguagePack, ResolvedProduct } from '#schemas/generated/config.ts';
import type { Brand, CompiledProduct } from './configuration.ts';
import type { BrandDraft, SchemeDraft, WordingDraft } from './draft.ts';
import { contentHash } from './hash.ts';
import { shapes, type Shape } from './language/schemas.ts';
import { underwritingOf } from './scheme-underwriting.ts';

function whole<Type>(shape: Shape<Type>, draft: unknown): Type {
  if (shape.fits(draft)) return draft;
  throw new Error(`The checks passed a draft that does not fit ${shape.schema.$ref}.`);
}

/** Brands share their base's tables, which are large. */
const hashOf = onceFor((table: object) => hash('sha256', JSON.stringify(table)));

const hashesOf = (tables: ReadonlyMap<string, object>): Record<string, string> =>
  Object.fromEntries([...tables].map(([name, table]) => [name, hashOf(table)]));

function packOf({ forms, product, content }: WordingDraft, scheme: SchemeDraft): LanguagePack {
  const ids = [...scheme.questionnaire.forms.keys()];
  return {
    forms: Object.fromEntries(ids.map((id) => [id, whole(shapes.formWording, forms.get(id))])),
    product: whole(shapes.productWording, product),
    content,
  };
}

/** Takes a draft in which the checks found no error. */
export function compileBrand(brand: BrandDraft): Brand {
  const { id, facts, tables, rates, interfaceWording, assets } = brand;
  const settings = whole(shapes.brand, brand.settings);

  const compileScheme = (scheme: SchemeDraft): CompiledProduct => {
    const editions = scheme.editions.map(({ from, tariff }) => ({
      from,
      tariff: whole(shapes.tariff, tariff),
    }));
    const definition: ResolvedProduct = {
      languageVersion: 1,
      brand: id,
      schemeCode: scheme.code,
      settings: whole(shapes.product, scheme.settings),
      formats: settings.formats,
      features: settings.features,
      sections: scheme.sections,
      forms: scheme.forms,
      facts,
      underwriting: underwritingOf(scheme.code, whole(shapes.underwriting, brand.underwriting)),
      tariff: whole(shapes.tariff, scheme.tariff),
      ...(editions.length > 0 && { editions }),
      wording: Object.fromEntries(
        [...brand.wording].map(([language, words]) => [language, packOf(words, scheme)]),
      ),
      tables: hashesOf(tables),
      rates: hashesOf(rates),
    };
    return { hash: contentHash(definition), definition, tables, rates };
  };
  const products = new Map(brand.schemes.map((scheme) => [scheme.code, compileScheme(scheme)]));
  return { id, settings, interfaceWording, assets, products };
}
