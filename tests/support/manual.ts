import { readFileSync } from 'node:fs';
import { packagePath } from '#config/package-root.ts';

/** The blocks of code on a page of docs/authoring/, each with the paragraph that leads into it and the numbered steps since the block before. */
export function blocksOf(page: string) {
  const text = readFileSync(packagePath('docs/authoring', page), 'utf8');
  return [...text.matchAll(/^```(\w+)\n([^]*?)^```$/gm)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    steps:
      text
        .slice(0, index)
        .split(/^```$/m)
        .at(-1)!
        .match(/(?<=^\d+\. ).+/gm) ?? [],
    lead: text.slice(0, index).trimEnd().split('\n\n').at(-1)!.replaceAll('\n', ' '),
  }));
}
