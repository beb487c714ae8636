import type { Brand, Configuration } from '#config/configuration.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { notA } from '#config/suggest.ts';
import { openProduct, type Product } from '#domain/product.ts';
import { quoteExample, type ExampleResult } from '#domain/proposal/changes/example.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { kept } from '#foundation/memo.ts';
import { createTranslator } from '#renderer/engine/index.ts';
import type { Example, Formats } from '#schemas/generated/config.ts';

export interface Outcome {
  result: ExampleResult;
  formats: Formats;
  brand: Brand;
  product: Product;
  state: ProposalState;
}

/** Gives a function that prices an example, or says that it names no scheme that is sold. */
export function exampleRunner({ brands }: Configuration): (example: Example) => Outcome | Finding {
  const opened = new Map<string, Product>();
  return (example) => {
    const brand = brands.find(({ id }) => id === example.brand);
    if (!brand) {
      const message = notA(
        example.brand,
        'a brand',
        brands.map(({ id }) => id),
      );
      return errorAt(positionOf(example, 'brand'), 'unknown-brand', message);
    }
    const compiled = brand.products.get(example.scheme);
    if (!compiled) {
      const message = notA(example.scheme, `a scheme of "${brand.id}"`, brand.products.keys());
      return errorAt(positionOf(example, 'scheme'), 'unknown-scheme', message);
    }
    const product = kept(opened, compiled.hash, () => openProduct(compiled));
    const {
      languages: [language = ''],
      formats,
    } = brand.settings;
    const translate = createTranslator(language, brand.interfaceWording[language] ?? {});
    return { ...quoteExample(product, example, translate), formats, brand, product };
  };
}
