// Whatever the product's and the brand's files say that has no view of its own.
import type { ReactNode } from 'react';
import { journeyAt } from '../design/forms.ts';
import { entryOf, propertyOf, schemaNamed, without, type Schema } from '../panels/language.ts';
import { titleOf } from '../panels/titles.ts';
import { useStudio } from '../studio.ts';
import { EntriesView, type Single } from './entries-view.tsx';

const product = without(schemaNamed('ProductSettings'), (key) => key === 'disclosures');
const brand = without(schemaNamed('BrandSettings'), (key) =>
  ['theme', 'extends', 'renames', 'abstract'].includes(key),
);

/** A page for each setting that holds others, after one for all the plain ones. */
function pagesOf(heading: string, file: string, schema: Schema): Single[] {
  const large = Object.keys(schema.properties ?? {}).filter((key) => {
    const setting = propertyOf(schema, key);
    return setting.type === 'object' || entryOf(setting).type === 'object';
  });
  return [
    {
      heading,
      title: `The ${heading.toLowerCase()}`,
      at: { file, path: [] },
      schema: without(schema, (key) => large.includes(key)),
    },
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
  return (
    <EntriesView
      singles={[...pagesOf('Product', file, product), ...pagesOf('Brand', 'brand.json', brand)]}
      listings={[]}
    />
  );
}
