// The folder as last saved. Its structure is read at once, and the full check follows behind.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { watch } from 'chokidar';
import { openEditor, type Editor } from '#authoring/editing/editor.ts';
import { versionOf, type Change } from '#authoring/editing/layer-files.ts';
import { loadWithExamples, type NamedExample } from '#authoring/examples/load-with-examples.ts';
import type { Brand } from '#config/configuration.ts';
import type { BrandDraft } from '#config/draft.ts';
import { collate, errorAt, type Finding } from '#config/findings.ts';
import { rememberingReader, type Reader } from '#config/source/contents.ts';
import { startOf } from '#config/source/positions.ts';

/** Runs a `coverform` command for its JSON. It can take seconds, so it must leave this thread free. */
export type Command = <Result>(args: string[], signal: AbortSignal) => Promise<Result>;

export interface Snapshot {
  version: string;
  /** From the last save that had no structural error. */
  brands: readonly Brand[];
  examples: NamedExample[];
  /** From the last save, whatever its errors. */
  drafts: readonly BrandDraft[];
  broken: boolean;
  checking: boolean;
  findings: Finding[];
}

export interface Workspace {
  folder: string;
  read: Reader;
  run: Command;
  editor: Editor;
  /** Reads the folder again without waiting to be told of these. */
  written(changes: readonly Change[]): void;
  current(): Snapshot;
  /** The version that the folder has, or will have once the last change has been read. */
  comingVersion: () => string;
  /** Gives the means to stop listening. */
  subscribe(listener: () => void): () => void;
  close(): Promise<void>;
}

/** An editor saves in several steps: it empties the file, or renames another over it. */
const settleMs = 40;
/** The form comes first. On a small machine, a check that began at once would hold it up. */
const checkAfterMs = 700;

export async function openWorkspace(folder: string, run: Command): Promise<Workspace> {
  const listeners = new Set<() => void>();
  const reader = rememberingReader();
  let snapshot: Snapshot = {
    version: '',
    brands: [],
    examples: [],
    drafts: [],
    broken: true,
    checking: false,
    findings: [],
  };
  let latest = new AbortController();
  let version = randomUUID();
  let timer: NodeJS.Timeout | undefined;

  const failure = (error: unknown): Finding[] => [
    errorAt(
      startOf(folder),
      'unreadable-file',
      `The folder could not be checked: ${String(error)}`,
    ),
  ];
  const publish = (signal: AbortSignal, changes: Partial<Snapshot>): void => {
    if (signal.aborted) return;
    snapshot = { ...snapshot, ...changes };
    for (const listener of listeners) listener();
  };
  const check = async (signal: AbortSignal): Promise<void> => {
    const findings = await run<{ findings: Finding[] }>(['check', folder], signal).then(
      (result) => result.findings.map((each) => ({ ...each, file: resolve(each.file) })),
      failure,
    );
    publish(signal, { findings, checking: false });
  };
  const read = async ({ signal }: AbortController): Promise<void> => {
    const { configuration, drafts, examples, findings } = await loadWithExamples(
      folder,
      reader,
    ).catch((error: unknown) => ({
      configuration: undefined,
      drafts: [],
      examples: [],
      findings: failure(error),
    }));
    publish(signal, {
      version,
      ...(configuration && { brands: configuration.brands, examples }),
      drafts,
      broken: !configuration,
      checking: configuration !== undefined,
      findings: collate(findings),
    });
    if (configuration && !signal.aborted)
      timer = setTimeout(() => void check(signal), checkAfterMs);
  };
  const abandon = (): void => {
    clearTimeout(timer);
    latest.abort();
  };

  // Without a wait for the write to end, a second save within 50 ms of the first would be missed.
  const watcher = watch(folder, {
    ignoreInitial: true,
    ignored: (path) => /[\\/](node_modules|\.[^\\/]*)$/.test(path.slice(folder.length)),
    awaitWriteFinish: { stabilityThreshold: settleMs, pollInterval: settleMs / 2 },
  });
  watcher.on('error', (error) => publish(latest.signal, { findings: failure(error) }));
  const readAfter = (ms: number): void => {
    abandon();
    latest = new AbortController();
    version = randomUUID();
    timer = setTimeout(() => void read(latest), ms);
  };
  // The studio's own writes have been read by the time that the watcher tells of them.
  const ownWrites = new Map<string, string | undefined>();
  const notice = async (file: string): Promise<void> => {
    const onDisk = versionOf(await readFile(file).catch(() => undefined));
    const isKnown = ownWrites.has(file) && ownWrites.get(file) === onDisk;
    if (isKnown || watcher.closed) return;
    ownWrites.delete(file);
    readAfter(settleMs / 2);
  };
  watcher.on('all', (_event, file) => void notice(file));
  await new Promise<void>((ready) => watcher.once('ready', ready));
  await read(latest);

  return {
    folder,
    read: reader,
    run,
    editor: openEditor(folder, reader),
    written(changes) {
      for (const { file, after } of changes) ownWrites.set(join(folder, file), versionOf(after));
      readAfter(0);
    },
    current: () => snapshot,
    comingVersion: () => version,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      abandon();
      await watcher.close();
    },
  };
}
