// The folder as last saved. Its structure is read at once, and the full check follows behind.
import { randomUUID } from 'node:crypto';
import { watch } from 'chokidar';
import { loadWithExamples, type NamedExample } from '#authoring/examples/load-with-examples.ts';
import type { Brand } from '#config/configuration.ts';
import { collate, errorAt, type Finding } from '#config/findings.ts';
import { rememberingReader } from '#config/source/contents.ts';
import { startOf } from '#config/source/positions.ts';

/** Runs every check. It can take seconds, so it must leave this thread free. */
export type FullCheck = (folder: string, signal: AbortSignal) => Promise<Finding[]>;

export interface Snapshot {
  version: string;
  /** From the last save that had no structural error. */
  brands: readonly Brand[];
  examples: NamedExample[];
  broken: boolean;
  checking: boolean;
  findings: Finding[];
}

export interface Workspace {
  folder: string;
  current(): Snapshot;
  /** Gives the means to stop listening. */
  subscribe(listener: () => void): () => void;
  close(): Promise<void>;
}

/** An editor saves in several steps: it empties the file, or renames another over it. */
const settleMs = 40;
/** The form comes first. On a small machine, a check that began at once would hold it up. */
const checkAfterMs = 700;

export async function openWorkspace(folder: string, fullCheck: FullCheck): Promise<Workspace> {
  const listeners = new Set<() => void>();
  const reader = rememberingReader();
  let snapshot: Snapshot = {
    version: '',
    brands: [],
    examples: [],
    broken: true,
    checking: false,
    findings: [],
  };
  let latest = new AbortController();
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
    const findings = await fullCheck(folder, signal).catch(failure);
    publish(signal, { findings, checking: false });
  };
  const read = async ({ signal }: AbortController): Promise<void> => {
    const { configuration, examples, findings } = await loadWithExamples(folder, reader).catch(
      (error: unknown) => ({
        configuration: undefined,
        examples: [],
        findings: failure(error),
      }),
    );
    publish(signal, {
      ...(configuration && { version: randomUUID(), brands: configuration.brands, examples }),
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
  watcher.on('all', () => {
    abandon();
    latest = new AbortController();
    timer = setTimeout(() => void read(latest), settleMs / 2);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  await read(latest);

  return {
    folder,
    current: () => snapshot,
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
