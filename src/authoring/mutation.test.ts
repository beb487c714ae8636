import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { findNodeAtOffset, parseTree } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { inspectConfiguration } from '#config/load.ts';
import { packagePath } from '#config/package-root.ts';
import { today } from '#tests/config/deep-faults.ts';
import { mutationsOf, type Mutation } from '#tests/config/mutations.ts';
import { emptyFolder } from '#tests/config/scratch-configuration.ts';
import { checkConfiguration } from './check.ts';

const seeds = (process.env.MUTATION_SEEDS ?? '1').split(',').map(Number);
const shipped = packagePath('product-config');
const { drafts } = await inspectConfiguration(shipped);
const rounds = mutationsOf(drafts);

const linesIn = (text: string) => text.split('\n').length;

/** The edit as offsets in its file. It keeps the number of lines, so that no fault moves another. */
function editOf({ at: { file, line, column }, change, whole, foundAt }: Mutation) {
  const text = readFileSync(file, 'utf8');
  const offset = text
    .split('\n', line - 1)
    .reduce((sum, each) => sum + each.length + 1, column - 1);
  const value = findNodeAtOffset(parseTree(text)!, offset)!;
  const node = whole && value.parent?.type === 'property' ? value.parent : value;
  const start = node.offset;
  const end = start + node.length + Number(whole === true && text[start + node.length] === ',');
  const old = text.slice(start, end);
  const changed = change(old);
  const marked = { file, line: linesIn(text.slice(0, start) + changed.split('»')[0]) };
  const replacement = changed.replace('»', '') + '\n'.repeat(linesIn(old) - linesIn(changed));
  return { file, start, end, replacement, foundAt: foundAt ?? marked };
}

function draw(kinds: Record<string, Mutation[]>, each: number, seed: number) {
  const edits: (ReturnType<typeof editOf> & { rule: string })[] = [];
  for (const [index, [rule, mutations]] of Object.entries(kinds).entries()) {
    const random = { seed: seed * 100 + index, numRuns: 50, unbiased: true };
    const before = edits.length;
    for (const mutation of fc.sample(fc.constantFrom(...mutations), random)) {
      if (edits.length === before + each) break;
      const edit = editOf(mutation);
      const clashes = edits.some(
        ({ file, start, end, foundAt }) =>
          (file === edit.file && start <= edit.end && edit.start <= end) ||
          (foundAt.file === edit.foundAt.file && foundAt.line === edit.foundAt.line),
      );
      if (!clashes) edits.push({ ...edit, rule });
    }
    expect(edits.length, `places for ${rule}`).toBeGreaterThan(before);
  }
  return edits;
}

describe.each(seeds)(
  'faults planted at random in the shipped configuration, with seed %i',
  (seed) => {
    test.each([
      ['local', 3],
      ['searched', 2],
      ['single', 1],
    ])(
      '%s ones are all found, each at its file and line',
      async (round, each) => {
        const { root } = emptyFolder();
        const copyOf = (file: string) => join(root, file.slice(shipped.length));
        cpSync(shipped, root, { recursive: true });
        const edits = draw(rounds[round], each, seed);
        for (const { file, start, end, replacement } of edits.toSorted(
          (a, b) => b.start - a.start,
        )) {
          const text = readFileSync(copyOf(file), 'utf8');
          writeFileSync(copyOf(file), text.slice(0, start) + replacement + text.slice(end));
        }

        const { findings } = await checkConfiguration(root, today);
        const found = new Set(findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`));
        const missed = edits.filter(
          ({ rule, foundAt }) => !found.has(`${rule} ${copyOf(foundAt.file)}:${foundAt.line}`),
        );
        expect(missed).toEqual([]);
      },
      120_000,
    );
  },
);
