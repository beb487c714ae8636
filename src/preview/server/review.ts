// What an author looks at before committing.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { parse } from 'jsonc-parser';
import { versionOf } from '#authoring/editing/layer-files.ts';
import { recordIn } from '#authoring/editing/paths.ts';
import { rewrite } from '#authoring/editing/rewrite.ts';
import { mismatches } from '#authoring/examples/mismatches.ts';
import { exampleRunner, type Outcome } from '#authoring/examples/run-example.ts';
import { expectationOf } from '#authoring/examples/write-example.ts';
import { firstOf } from '#authoring/output/blocks.ts';
import { outlineOf, type Report } from '#authoring/output/diff-outline.ts';
import { positionOf } from '#config/source/positions.ts';
import { decodeText } from '#config/text/decode.ts';
import { formatPence } from '#foundation/format.ts';
import type { Block, ExampleRun, Review } from '../protocol.ts';
import { differences, filesCommitted, filesNow, type Files } from './baseline.ts';
import { Refusal } from './refusal.ts';
import type { Workspace } from './workspace.ts';

const mostDetails = 12;

function inWords({ result: { status, premium }, formats }: Outcome): string {
  if (status === 'REFERRAL') return 'Referred';
  if (status === 'DECLINED') return 'Declined';
  return premium ? formatPence(premium.totalPremium, formats) : 'Not priced';
}

function acceptanceOf(file: string, bytes: Uint8Array, { result }: Outcome): ExampleRun['accept'] {
  const old = decodeText(bytes);
  const example = recordIn(parse(old));
  // It goes on expecting the same things, such as a status but no price.
  const stated = Object.entries(expectationOf(result) ?? {}).filter(
    ([key]) => key in recordIn(example.expect),
  );
  const text = rewrite(old, { ...example, expect: Object.fromEntries(stated) });
  return { operations: [{ op: 'write', file, text }], basedOn: { [file]: versionOf(bytes) ?? '' } };
}

async function runExamples(workspace: Workspace, files: Files): Promise<ExampleRun[]> {
  const { brands, examples, broken } = await workspace.upToDate();
  const run = exampleRunner({ brands });
  const runs: ExampleRun[] = [];
  for (const { name, example } of broken ? [] : examples) {
    // An edit may be waiting.
    await setImmediate();
    const [layer, file] = [
      basename(dirname(dirname(positionOf(example).file))),
      `examples/${name}.json`,
    ];
    const [outcome, bytes] = [run(example), files.get(`${layer}/${file}`)];
    if (!('result' in outcome)) {
      runs.push({ layer, name, outcome: 'Not run', mismatches: [outcome.message] });
      continue;
    }
    const faults = mismatches(example, outcome.result).map(({ message }) => message);
    // An example that has lost its price needs its answers mended, not its expectation.
    const isAnswered = outcome.result.errors.length === 0;
    const accept =
      bytes && faults.length > 0 && isAnswered ? acceptanceOf(file, bytes, outcome) : undefined;
    runs.push({ layer, name, outcome: inWords(outcome), mismatches: faults, accept });
  }
  return runs;
}

/** `coverform diff`, from a copy of the old files to the folder itself. */
async function effectOf(
  { folder, run }: Workspace,
  before: Files,
  signal: AbortSignal,
): Promise<Block[]> {
  const copy = await mkdtemp(join(tmpdir(), 'coverform-review-'));
  try {
    for (const [file, bytes] of before) {
      await mkdir(dirname(join(copy, file)), { recursive: true });
      await writeFile(join(copy, file), bytes);
    }
    const blocks = outlineOf(await run<Report>(['diff', copy, folder], signal));
    return blocks.map((block) => ({
      ...block,
      items: block.items?.map(({ text, details = [] }) => ({
        text,
        details: firstOf(details, mostDetails),
      })),
    }));
  } catch {
    throw new Refusal(
      409,
      'Prices cannot be compared, because the files have errors now or had them before.',
    );
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

export async function reviewRoutes(app: FastifyInstance, workspace: Workspace): Promise<void> {
  const { folder } = workspace;
  const opening = await filesNow(folder);
  app.post('/api/review', async (): Promise<Review> => {
    const [committed, now] = [await filesCommitted(folder), await filesNow(folder)];
    return {
      since: committed ? 'commit' : 'opening',
      files: differences(committed ?? opening, now),
      examples: await runExamples(workspace, now),
    };
  });
  app.post('/api/effect', async (_request, reply) => {
    // The app hangs up when the author moves on, or the folder changes.
    const waiting = new AbortController();
    reply.raw.on('close', () => waiting.abort());
    return effectOf(workspace, (await filesCommitted(folder)) ?? opening, waiting.signal);
  });
}
