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

export interface Editor {
  /** Each gives what it wrote. */
  edit(edit: Edit): Promise<Change[]>;
  undo(layer: string): Promise<Change[]>;
  redo(layer: string): Promise<Change[]>;
  /** What the operations would write. */
  rehearse(edit: Pick<Edit, 'layer' | 'operations'>): Promise<Change[]>;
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

  const rehearse: Editor['rehearse'] = async ({ layer, operations }) => {
    const session = await openSession(root, parser);
    for (const operation of operations) await apply(session, layer, operation);
    return [...session.changes.values()];
  };
  const edit = async ({ layer, label, operations, basedOn, coalesce }: Edit): Promise<Change[]> => {
    const changes = await rehearse({ layer, operations });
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

  return {
    edit: (each) => inTurn(() => edit(each)),
    undo: (layer) => inTurn(() => travel(layer, 'undo')),
    redo: (layer) => inTurn(() => travel(layer, 'redo')),
    rehearse: (each) => inTurn(() => rehearse(each)),
    next(layer) {
      const { undo, redo } = historyOf(layer);
      return { undo: undo.at(-1)?.label, redo: redo.at(-1)?.label };
    },
  };
}
