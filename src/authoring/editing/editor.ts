// Edits to a folder, one at a time, each of which can be undone to the byte.
import type { Parser } from '#config/source/contents.ts';
import { kept } from '#foundation/memo.ts';
import { apply } from './apply.ts';
import { changedMeanwhile, commit, versionOf, type Change } from './layer-files.ts';
import { EditError, type Edit } from './operations.ts';
import { openSession } from './session.ts';

interface Step {
  label: string;
  coalesce?: string;
  changes: Change[];
}

type Work = Pick<Edit, 'layer' | 'operations'>;

interface Rehearsal {
  work: Work;
  changes: Promise<Change[]>;
  stop: AbortController;
}

export interface Editor {
  /** Each gives what it wrote. */
  edit(edit: Edit): Promise<Change[]>;
  undo(layer: string): Promise<Change[]>;
  redo(layer: string): Promise<Change[]>;
  /**
   * What the operations would write. The next edit takes that up if it is the same, and anything
   * else cuts it short with an AbortError.
   */
  rehearse(work: Work): Promise<Change[]>;
  /** The folder has changed, so what was rehearsed must be worked out again. */
  forgetRehearsal(): void;
  /** The labels of the steps on either side of now. */
  next(layer: string): { undo?: string; redo?: string };
}

const mostSteps = 200;

const reversed = (changes: Change[]): Change[] =>
  changes.map(({ file, before, after }) => ({ file, before: after, after: before }));

/** One step for two, unless something else has changed a file between them. */
function joined(first: Change[], second: Change[]): Change[] | undefined {
  const all = new Map(first.map((change) => [change.file, change]));
  for (const change of second) {
    const earlier = all.get(change.file);
    if (earlier && versionOf(earlier.after) !== versionOf(change.before)) return undefined;
    all.set(change.file, { ...change, before: (earlier ?? change).before });
  }
  return [...all.values()].filter(({ before, after }) => versionOf(before) !== versionOf(after));
}

export function openEditor(root: string, parser?: Parser): Editor {
  const histories = new Map<string, { undo: Step[]; redo: Step[] }>();
  const historyOf = (layer: string): { undo: Step[]; redo: Step[] } =>
    kept(histories, layer, () => ({ undo: [], redo: [] }));
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Change[] | Promise<Change[]>): Promise<Change[]> => {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  };

  const workOut = async ({ layer, operations }: Work, signal?: AbortSignal): Promise<Change[]> => {
    signal?.throwIfAborted();
    const session = { ...(await openSession(root, parser)), signal };
    for (const operation of operations) await apply(session, layer, operation);
    return [...session.changes.values()];
  };
  let rehearsal: Rehearsal | undefined;
  /** Ends the rehearsal, and gives its changes if it was of this work. */
  const takeUp = (work?: Work): Promise<Change[]> | undefined => {
    const last = rehearsal;
    rehearsal = undefined;
    const isSame =
      last?.work.layer === work?.layer &&
      JSON.stringify(last?.work.operations) === JSON.stringify(work?.operations);
    if (!isSame) last?.stop.abort();
    return isSame ? last?.changes : undefined;
  };

  const save = ({ layer, label, basedOn, coalesce }: Edit, changes: Change[]): Change[] => {
    if (changes.length === 0) return [];
    for (const { file, before } of changes.filter((each) => each.file.startsWith(`${layer}/`))) {
      if (basedOn[file.slice(layer.length + 1)] !== versionOf(before)) throw changedMeanwhile(file);
    }
    commit(root, changes);

    const { undo, redo } = historyOf(layer);
    const last = undo.at(-1);
    const both =
      coalesce && last?.coalesce === coalesce && redo.length === 0 && joined(last.changes, changes);
    if (both) undo.pop();
    if (!both || both.length > 0) undo.push({ label, coalesce, changes: both || changes });
    undo.splice(0, undo.length - mostSteps);
    redo.length = 0;
    return changes;
  };
  const travel = (layer: string, way: 'undo' | 'redo'): Change[] => {
    const history = historyOf(layer);
    const step = history[way].at(-1);
    if (!step) throw new EditError(`There is nothing to ${way}.`);
    const changes = reversed(step.changes);
    commit(root, changes);
    history[way].pop();
    history[way === 'undo' ? 'redo' : 'undo'].push({ label: step.label, changes });
    return changes;
  };
  const travelInTurn = (layer: string, way: 'undo' | 'redo'): Promise<Change[]> => {
    void takeUp();
    return inTurn(() => travel(layer, way));
  };

  return {
    edit(each) {
      const rehearsed = takeUp(each);
      return inTurn(async () => save(each, await (rehearsed ?? workOut(each))));
    },
    undo: (layer) => travelInTurn(layer, 'undo'),
    redo: (layer) => travelInTurn(layer, 'redo'),
    rehearse(work) {
      void takeUp();
      const stop = new AbortController();
      rehearsal = { work, stop, changes: inTurn(() => workOut(work, stop.signal)) };
      return rehearsal.changes;
    },
    forgetRehearsal: () => (rehearsal = undefined),
    next(layer) {
      const { undo, redo } = historyOf(layer);
      return { undo: undo.at(-1)?.label, redo: redo.at(-1)?.label };
    },
  };
}
