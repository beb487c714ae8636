import { useRef, useState } from 'react';
import type { UploadSettings } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useUploadActions } from '#web/api/uploads.ts';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { screenFiles, type Rejection } from './screen-files.ts';

export interface Entry {
  id: number;
  file: File;
  /** From 0 to 1. Undefined while it waits its turn. */
  progress?: number;
  /** What the server calls it, once it has it all. */
  fileName?: string;
}

export interface StagedFiles {
  entries: Entry[];
  rejections: Rejection[];
  add: (files: File[]) => void;
  remove: (entry: Entry) => void;
  dismiss: () => void;
}

/** Refusals that are about one file, and so leave the rest of its batch to carry on. */
const refusalStatuses = [409, 413, 415];

/** The files chosen so far, which go to the server one at a time. */
export function useStagedFiles(policyId: string, settings: UploadSettings): StagedFiles {
  const { stage, discard } = useUploadActions(policyId);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [rejections, setRejections] = useState<Rejection[]>([]);
  // The queue outlives the render that added to it, so it reads the list from here.
  const latest = useRef(entries);
  const queue = useRef(Promise.resolve());
  const count = useRef(0);

  function store(next: Entry[]): void {
    latest.current = next;
    setEntries(next);
  }
  const isListed = ({ id }: Entry): boolean => latest.current.some((entry) => entry.id === id);
  const unlist = ({ id }: Entry): void => store(latest.current.filter((entry) => entry.id !== id));
  const update = ({ id }: Entry, values: Partial<Entry>): void =>
    store(latest.current.map((entry) => (entry.id === id ? { ...entry, ...values } : entry)));

  async function send(entry: Entry): Promise<void> {
    update(entry, { progress: 0 });
    try {
      const { fileName } = await stage(entry.file, settings.id, (progress) =>
        update(entry, { progress }),
      );
      // The very same file, chosen a second time.
      if (latest.current.some((other) => other.fileName === fileName)) unlist(entry);
      else if (isListed(entry)) update(entry, { fileName });
      else await discard(fileName).catch(reportError);
    } catch (error) {
      const problem = problemOf(error);
      if (!problem || !refusalStatuses.includes(problem.status)) throw error;
      unlist(entry);
      setRejections((earlier) => [...earlier, { name: entry.file.name, code: problem.code }]);
    }
  }

  function remove(entry: Entry): void {
    const { fileName } = latest.current.find(({ id }) => id === entry.id) ?? {};
    unlist(entry);
    if (!fileName) return;
    queue.current = queue.current.then(() => discard(fileName).then(() => undefined, reportError));
  }

  async function sendBatch(batch: Entry[]): Promise<void> {
    try {
      for (const entry of batch) if (isListed(entry)) await send(entry);
    } catch (error) {
      batch.forEach(remove);
      showError(error);
    }
  }

  function add(files: File[]): void {
    const { accepted, rejected } = screenFiles(files, settings, latest.current.length);
    const batch = accepted.map((file) => ({ id: (count.current += 1), file }));
    store([...latest.current, ...batch]);
    setRejections((earlier) => [...earlier, ...rejected]);
    queue.current = queue.current.then(() => sendBatch(batch));
  }

  return { entries, rejections, add, remove, dismiss: () => setRejections([]) };
}
