import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';

const pages = [
  ...readdirSync(packagePath()),
  ...readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' }).map((name) =>
    join('docs', name),
  ),
].filter((name) => name.endsWith('.md'));

const read = (page: string) => readFileSync(packagePath(page), 'utf8');
const proseOf = (page: string) => read(page).replace(/^ *```[^]*?^ *```$/gm, '');
const allOf = (pattern: RegExp, text: string) => [...text.matchAll(pattern)].map(([, it]) => it);

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  allOf(/^#+ (.+)$/gm, proseOf(page)).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page: string) {
  return allOf(/(?:\]\(|src=")(?![a-z]+:)([^)"]+)/g, proseOf(page)).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, target: path ? join(dirname(page), path) : page, anchor };
  });
}

/** A path from the repository's root, unless it holds a placeholder such as `<language>`. */
const repositoryPath =
  /(?<=[`\s(])((?:\.ci|docs|foundation|locales|product-config|renderer|schemas|scripts|src|tests)\/[\w./-]*)(?=[`\s:)])/g;

/** What the reader is told to make. */
const madeByReader = /north-star|\/vin\/|single-option/;

describe.each(pages)('%s', (page) => {
  test('every relative link leads to a file, and to a heading that it has', () => {
    const broken = linksOf(page).filter(
      ({ target, anchor }) =>
        !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  test('every repository path that it names exists', () => {
    const paths = allOf(repositoryPath, read(page)).filter((path) => !madeByReader.test(path));
    expect(paths.filter((path) => !existsSync(packagePath(path)))).toEqual([]);
  });
});

test('the index lists every page', () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ target }) => target)];
  expect(pages.filter((page) => page.startsWith('docs') && !listed.includes(page))).toEqual([]);
});
