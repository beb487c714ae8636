import type { ReactNode } from 'react';
import { propertyOf, schemaNamed } from '../panels/language.ts';
import { inWords } from '../panels/titles.ts';
import { EntriesView } from './entries-view.tsx';
import type { Listing } from './entry.tsx';

const nouns = new Map([
  ['eligibility', 'criterion'],
  ['excesses', 'excess'],
]);

function listingsOf(file: string, name: string): Listing[] {
  const language = schemaNamed(name);
  return Object.keys(language.properties ?? {}).map((key) => ({
    title: inWords(key),
    noun: nouns.get(key) ?? inWords(key.replace(/ies$/, 'y').replace(/s$/, '')).toLowerCase(),
    at: { file, path: [key] },
    schema: propertyOf(language, key),
    first: ['when', 'requires', 'available', 'over'],
  }));
}

const listings = [
  ...listingsOf('underwriting.json', 'Underwriting'),
  ...listingsOf('facts.json', 'Facts').toReversed(),
];

export default function RulesView(): ReactNode {
  return <EntriesView listings={listings} />;
}
