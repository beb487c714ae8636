import { expect, test } from 'vitest';

const files = import.meta.glob<object>('../../../locales/*/*.json', {
  eager: true,
  import: 'default',
});

/** Each language has its own plural forms, so those count as one key. */
function keysIn(words: unknown, above: string): string[] {
  if (typeof words !== 'object')
    return words ? [above.replace(/_(zero|one|two|few|many|other)$/, '')] : [];
  return Object.entries(words ?? {}).flatMap(([key, within]) => keysIn(within, `${above}.${key}`));
}

function keysOf(language: string): Set<string> {
  return new Set(
    Object.entries(files).flatMap(([path, words]) => {
      const name = path.split(`/locales/${language}/`)[1];
      // Each language has the terms that its grammar needs.
      return name && name !== 'terms.json' ? keysIn(words, name) : [];
    }),
  );
}

test('Welsh has words for every key that English has, and for no other', () => {
  const [english, welsh] = [keysOf('en'), keysOf('cy')];
  expect(english).toContain('feedback.json.title');
  expect([...english].filter((key) => !welsh.has(key))).toEqual([]);
  expect([...welsh].filter((key) => !english.has(key))).toEqual([]);
});
