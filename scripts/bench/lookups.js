import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { temporaryFolder } from './resources.js';
import { interleaved, millisecondsOf } from './sampling.js';
import { newDatabase, startServer } from './servers.js';

export const occupationsFile = 'uk-motor/lookups/occupation.csv';
const shipped = parse(readFileSync(join('product-config', occupationsFile)), { columns: true });
const words = [
  ...new Set(shipped.flatMap(({ text }) => text.toLowerCase().match(/[a-z]{3,}/g) ?? [])),
];

/** As they are typed: the starts of words, two words in either order, and some that match nothing. */
const terms = words.slice(0, 80).flatMap((word, index) => {
  const other = words[(index * 7 + 3) % words.length];
  return [word.slice(0, 3), word, `${word} ${other.slice(0, 3)}`, `${other} ${word}`, `${word}zq`];
});

/** The shipped configuration, with its occupations made up to `size` out of their own words. */
export function configurationWithOccupations(size) {
  const folder = temporaryFolder();
  cpSync('product-config', folder, { recursive: true });
  const added = Array.from({ length: size - shipped.length }, (_, index) => {
    const { text, riskGroup } = shipped[index % shipped.length];
    const word = words[(Math.floor(index / shipped.length) + index * 31) % words.length];
    return `ADDED-${index},"${text} ${word} ${index}",${riskGroup}\n`;
  });
  appendFileSync(join(folder, occupationsFile), added.join(''));
  return folder;
}

async function searcherOf(size) {
  const settings = { COVERFORM_CONFIG: configurationWithOccupations(size) };
  const server = await startServer(await newDatabase(), settings);
  const { accessToken: token } = await server.call('POST', '/api/session');
  const search = (term) =>
    server.call('GET', `/api/lookup/data/occupation?searchTerm=${encodeURIComponent(term)}`, {
      token,
    });
  const last = `ADDED-${size - shipped.length - 1}`;
  assert.equal((await search(last))[0].code, last);
  const searchAll = async () => {
    for (const term of terms) await search(term);
  };
  // The mean of all the terms, so that a few slow ones cannot hide.
  return { server, measure: async () => (await millisecondsOf(searchAll)) / terms.length };
}

export async function lookupGrowth() {
  const [large, small] = [await searcherOf(50_000), await searcherOf(5000)];
  const result = await interleaved(5, { ours: large.measure, baseline: small.measure });
  await Promise.all([large.server.stop(), small.server.stop()]);
  return result;
}
