// Whatever the product's and the brand's files say that has no view of its own.
import type { ReactNode } from 'react';
import { journeyAt } from '../design/forms.ts';
import { entryOf, propertyOf, schemaNamed, without, type Schema } from '../panels/language.ts';
import { languageName, titleOf } from '../panels/titles.ts';
import { useStudio } from '../studio.ts';
import { EntriesView, type Single } from './entries-view.tsx';

const product = without(schemaNamed('ProductSettings'), (key) => key === 'disclosures');
const brand = without(schemaNamed('BrandSettings'), (key) =>
  ['theme', 'extends', 'renames', 'abstract'].includes(key),
);

const productLists = Object.keys(product.properties ?? {}).filter(
  (key) => entryOf(propertyOf(product, key)).properties?.id,
);
/** An entry of a list has its words beside it. */
const words = without(
  schemaNamed('ProductWording'),
  (key) =>
    productLists.includes(key) ||
    ['Underwriting', 'Tariff'].some((name) => schemaNamed(name).properties?.[key]),
);

/** A page for each setting that holds others, after one for all the plain ones. */
function pagesOf(heading: string, file: string, schema: Schema): Single[] {
  const keys = Object.keys(schema.properties ?? {});
  const large = keys.filter((key) => {
    const setting = propertyOf(schema, key);
    return setting.type === 'object' || entryOf(setting).type === 'object';
  });
  const plain = {
    heading,
    title: `The ${heading.toLowerCase()}`,
    at: { file, path: [] },
    schema: without(schema, (key) => large.includes(key)),
  };
  return [
    ...(large.length < keys.length ? [plain] : []),
    ...large.map((key) => ({
      heading,
      title: titleOf(key),
      at: { file, path: [key] },
      schema: propertyOf(schema, key),
      isOptional: !schema.required?.includes(key),
    })),
  ];
}

export default function SettingsView(): ReactNode {
  const { layer, session } = useStudio();
  const { file } = journeyAt(layer, session.scheme.code);
  const { language } = session.selection;
  return (
    <EntriesView
      singles={[
        ...pagesOf(
          'Product',
          file,
          without(product, (key) => productLists.includes(key)),
        ),
        ...pagesOf('Brand', 'brand.json', brand),
        ...pagesOf(
          `Words in ${languageName(language)}`,
          `wording/${language}/product.json`,
          words,
        ).map((page) => ({ ...page, isOptional: false })),
      ]}
      listings={productLists.map((key) => ({
        title: titleOf(key),
        noun: key.replace(/s$/, ''),
        joiner: '-',
        at: { file, path: [key] },
        schema: propertyOf(product, key),
      }))}
    />
  );
}
