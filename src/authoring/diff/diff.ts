import type { Brand, Configuration } from '#config/configuration.ts';
import { openProduct } from '#domain/product.ts';
import type { BookedTerm } from '#domain/renewal/book.ts';
import type { NamedExample } from '../examples/load-with-examples.ts';
import { replayBook, type BookImpact } from './book.ts';
import { changesIn, pairUp, type Change } from './changes.ts';
import { rateChanges, textChanges, wordingWarnings } from './content.ts';
import { brandParts, productParts } from './parts.ts';
import { removalsIn, type Removal } from './removals.ts';
import { sampleProduct, type ProductImpact, type Sampling } from './sample.ts';

/** A change in a base is given once, with each product that inherits it. */
type Shared<Item> = Item & { products: string[] };

export interface Diff {
  seed: string;
  changes: Shared<Change>[];
  removals: Shared<Removal>[];
  /** Each product that is in both folders, and differs. */
  products: ProductImpact[];
  /** The same products' real policies, if a book was given. */
  book?: BookImpact[];
  warnings: string[];
}

function share<Item>(into: Shared<Item>[], product: string, items: readonly Item[]): void {
  const known = new Map(
    into.map((each) => [JSON.stringify({ ...each, products: undefined }), each]),
  );
  for (const item of items) {
    const same = known.get(JSON.stringify(item));
    if (same) same.products.push(product);
    else into.push({ ...item, products: [product] });
  }
}

function namesIn(...maps: (ReadonlyMap<string, unknown> | undefined)[]): Set<string> {
  return new Set(maps.flatMap((map) => [...(map?.keys() ?? [])]));
}

const byId = ({ brands }: Configuration): Map<string, Brand> =>
  new Map(brands.map((brand) => [brand.id, brand]));

/** `examples` are the old folder's: they stand for customers who already have a quote. */
export function diffConfigurations(
  before: Configuration,
  after: Configuration,
  examples: readonly NamedExample[],
  sampling: Sampling,
  book?: readonly BookedTerm[],
): Diff {
  const diff: Diff = {
    seed: sampling.seed,
    changes: [],
    removals: [],
    products: [],
    book: book && [],
    warnings: [],
  };
  const [oldBrands, newBrands] = [byId(before), byId(after)];
  for (const id of namesIn(oldBrands, newBrands)) {
    const [oldBrand, newBrand] = [oldBrands.get(id), newBrands.get(id)];
    const brandChanges: Change[] =
      oldBrand && newBrand
        ? pairUp(brandParts(oldBrand), brandParts(newBrand)).flatMap(changesIn)
        : [{ change: oldBrand ? 'removed' : 'added', kind: 'brand', id, details: [] }];
    share(diff.changes, id, brandChanges);

    for (const code of namesIn(oldBrand?.products, newBrand?.products)) {
      const [old, next] = [oldBrand?.products.get(code), newBrand?.products.get(code)];
      const name = `${id}/${code}`;
      if (!old || !next) {
        share<Change>(diff.changes, name, [
          { change: old ? 'removed' : 'added', kind: 'scheme', id: code, details: [] },
        ]);
        if (old) share<Removal>(diff.removals, name, [{ kind: 'scheme', values: [code] }]);
      } else if (old.hash !== next.hash) {
        const pairs = pairUp(productParts(old), productParts(next));
        const products = { before: openProduct(old), after: openProduct(next) };
        const texts = textChanges(products);
        share(diff.changes, name, [
          ...pairs.flatMap(changesIn),
          ...rateChanges(products),
          ...texts,
        ]);
        diff.warnings.push(...wordingWarnings(products, texts));
        share(diff.removals, name, pairs.flatMap(removalsIn));
        diff.products.push(...sampleProduct(products, examples, sampling));
        if (book) diff.book?.push(...replayBook(products, book));
      }
    }
  }
  return diff;
}
