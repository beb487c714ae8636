// The folder as last saved. The brand on show is read at once and any other when it is asked for, so
// an edit takes no longer to show for there being more brands. The full check follows behind.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { watch } from 'chokidar';
import { openEditor, type Editor } from '#authoring/editing/editor.ts';
import { versionOf, type Change } from '#authoring/editing/layer-files.ts';
import { loadWithExamples, type NamedExample } from '#authoring/examples/load-with-examples.ts';
import type { Brand } from '#config/configuration.ts';
import type { BrandDraft } from '#config/draft.ts';
import { collate, errorAt, type Finding } from '#config/findings.ts';
import { readerWith, rememberingParser, type Parser } from '#config/source/contents.ts';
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
  /** The brands that are still as an earlier save left them. */
  behind: readonly string[];
  /** Every brand as this save left it, for when a later save cannot be used. */
  catchUp?: () => Pick<Snapshot, 'brands' | 'examples'> | undefined;
  broken: boolean;
  checking: boolean;
  findings: Finding[];
}

type Reading = Partial<Snapshot> & Pick<Snapshot, 'broken' | 'findings'>;

export interface Workspace {
  folder: string;
  parser: Parser;
  run: Command;
  editor: Editor;
  /** For work that the author is waiting on. A check that is under way starts again after it. */
  aheadOfCheck<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Reads the folder again without waiting to be told of these. */
  written(changes: readonly Change[]): void;
  current(): Snapshot;
  /** The same, once this brand is not behind. With none named, once no brand is. */
  upToDate(brand?: string): Promise<Snapshot>;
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
  const parser = rememberingParser();
  const editor = openEditor(folder, parser);
  let snapshot: Snapshot = {
    version: '',
    brands: [],
    examples: [],
    drafts: [],
    behind: [],
    broken: true,
    checking: false,
    findings: [],
  };
  let latest = new AbortController();
  let checks = new AbortController();
  let version = randomUUID();
  let onShow: string | undefined;
  /** The folders saved from outside since the last reading. No page knows to ask for those. */
  const savedOutside = new Set<string | undefined>();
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
  const read = async (putOff: readonly BrandDraft[] = []): Promise<Reading> => {
    const loaded = await loadWithExamples(folder, readerWith(parser), putOff).catch(
      (error: unknown) => ({ configuration: undefined, drafts: [], findings: failure(error) }),
    );
    const told = { drafts: loaded.drafts, findings: collate(loaded.findings) };
    if (!loaded.configuration) {
      // Errors are only ever told of the folder as a whole.
      if (putOff.length > 0) return read();
      return { ...snapshot.catchUp?.(), ...told, behind: [], catchUp: undefined, broken: true };
    }
    const { configuration, examples, inFull } = loaded;
    const behind = putOff.map(({ id }) => id);
    return {
      ...told,
      brands: configuration.brands,
      // An example goes with the questions that it answers.
      examples: [
        ...examples.filter(({ example }) => !behind.includes(example.brand)),
        ...snapshot.examples.filter(({ example }) => behind.includes(example.brand)),
      ],
      behind,
      catchUp() {
        const brands = inFull()?.brands;
        return brands && { brands, examples };
      },
      broken: false,
    };
  };
  const check = async (): Promise<void> => {
    checks.abort();
    checks = new AbortController();
    const signal = AbortSignal.any([checks.signal, latest.signal]);
    await delay(checkAfterMs, undefined, { ref: false });
    if (signal.aborted) return;
    const findings = await run<{ findings: Finding[] }>(['check', folder], signal).then(
      (result) => result.findings.map((each) => ({ ...each, file: resolve(each.file) })),
      failure,
    );
    publish(signal, { findings, checking: false });
  };
  const follow = async ({ signal }: AbortController): Promise<void> => {
    const others = snapshot.drafts.filter(({ id }) => id !== onShow && !savedOutside.has(id));
    const reading = await read(snapshot.broken ? [] : others);
    publish(signal, { ...reading, version, checking: !reading.broken });
    if (signal.aborted) return;
    savedOutside.clear();
    if (!reading.broken) void check();
  };
  const upToDate = async (brand?: string): Promise<Snapshot> => {
    onShow = brand ?? onShow;
    if (snapshot.behind.some((id) => id === (brand ?? id))) {
      const { signal } = latest;
      const { findings, ...reading } = await read();
      // The full check covers every brand, and may have found more than this.
      publish(signal, { ...reading, ...(reading.broken && snapshot.checking && { findings }) });
    }
    return snapshot;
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
    timer = setTimeout(() => void follow(latest), ms);
  };
  // The studio's own writes have been read by the time that the watcher tells of them.
  const ownWrites = new Map<string, string | undefined>();
  const notice = async (file: string): Promise<void> => {
    const onDisk = versionOf(await readFile(file).catch(() => undefined));
    const isKnown = ownWrites.has(file) && ownWrites.get(file) === onDisk;
    if (isKnown || watcher.closed) return;
    ownWrites.delete(file);
    savedOutside.add(relative(folder, file).split(sep)[0]);
    editor.forgetRehearsal();
    readAfter(settleMs / 2);
  };
  watcher.on('all', (_event, file) => void notice(file));
  await new Promise<void>((ready) => watcher.once('ready', ready));
  await follow(latest);

  return {
    folder,
    parser,
    run,
    editor,
    aheadOfCheck(work) {
      checks.abort();
      return work().finally(() => snapshot.checking && void check());
    },
    written(changes) {
      for (const { file, after } of changes) ownWrites.set(join(folder, file), versionOf(after));
      readAfter(0);
    },
    current: () => snapshot,
    upToDate,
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
