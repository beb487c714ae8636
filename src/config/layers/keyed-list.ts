import { isRecord, valueAt } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { errorAt } from '../findings.ts';
import { doubt, isInDoubt, type Report } from '../report.ts';
import { listOf, membersOf, positionOf, withoutKeys, type Member } from '../source/positions.ts';
import { notA } from '../suggest.ts';

interface Merging {
  /** `id` or `name`. */
  key: string;
  mergeEntry: (earlier: Answers | undefined, entry: Answers) => Answers;
}

const directives = ['remove', 'before', 'after'];

function directiveFault(entry: Answers): [key: string, message: string] | undefined {
  const [first, second] = directives.filter((name) => name in entry && entry[name] !== false);
  if (second) return [second, `"${first}" and "${second}" cannot be used together.`];
  if (first === 'remove') {
    return entry.remove === true ? undefined : [first, '"remove" must be true or false.'];
  }
  const isNamed = first === undefined || typeof entry[first] === 'string';
  return isNamed ? undefined : [first, `"${first}" must name another entry of this list.`];
}

function reportUnknown(entry: Answers, key: string, known: string[], report: Report): void {
  const name = String(entry[key]);
  if (isInDoubt(report, name)) return;
  const message = notA(name, 'another entry of this list', known);
  report.findings.push(errorAt(positionOf(entry, key), 'unknown-entry', message));
}

/** Moves each entry that says `before` or `after`. Several after one target keep their order. */
function arrange(names: string[], moves: Map<string, Answers>, report: Report): void {
  const lastAfter = new Map<string, string>();
  const move = (name: string): void => {
    const entry = moves.get(name);
    if (!entry) return;
    moves.delete(name);
    const side = typeof entry.before === 'string' ? 'before' : 'after';
    const target = String(entry[side]);
    const others = names.filter((other) => other !== name);
    if (!others.includes(target)) return reportUnknown(entry, side, others, report);
    // The target settles first, or it would leave this entry behind.
    move(target);
    names.splice(names.indexOf(name), 1);
    if (side === 'before') return void names.splice(names.indexOf(target), 0, name);
    let anchor = target;
    for (let next = lastAfter.get(anchor); next; next = lastAfter.get(anchor)) anchor = next;
    names.splice(names.indexOf(anchor) + 1, 0, name);
    if (anchor !== name && !lastAfter.has(name)) lastAfter.set(anchor, name);
  };
  for (const name of moves.keys()) move(name);
}

/** Merges by key. An entry keeps its place and a new one goes last, unless it says otherwise. */
export function mergeList(
  base: unknown[] | undefined,
  patch: unknown[],
  { key, mergeEntry }: Merging,
  report: Report,
): unknown[] {
  const entries = new Map<string, Member>();
  // These are left for the schema to explain.
  const nameless: Member[] = [];
  for (const member of base ? membersOf(base) : []) {
    const name = valueAt(member.value, [key]);
    if (typeof name === 'string') entries.set(name, member);
    else nameless.push(member);
  }

  const lines = new Map<string, number>();
  const moves = new Map<string, Answers>();
  for (const member of membersOf(patch)) {
    const entry = member.value;
    const name = valueAt(entry, [key]);
    if (!isRecord(entry) || typeof name !== 'string') {
      const value = isRecord(entry) ? withoutKeys(entry, directives) : entry;
      nameless.push({ ...member, value });
      doubt(report, entry);
      continue;
    }
    const at = positionOf(entry, key);
    if (lines.has(name)) {
      const message = `"${name}" is already in this list, on line ${lines.get(name)}.`;
      report.findings.push(errorAt(at, 'duplicate-name', message));
      continue;
    }
    lines.set(name, at.line);

    const fault = directiveFault(entry);
    if (fault) {
      report.findings.push(errorAt(positionOf(entry, fault[0]), 'invalid-value', fault[1]));
    } else if (typeof (entry.before ?? entry.after) === 'string') {
      moves.set(name, entry);
    }
    const earlier = entries.get(name)?.value;
    if (entry.remove === true) {
      if (!entries.delete(name)) reportUnknown(entry, key, [...entries.keys()], report);
    } else {
      const own = withoutKeys(entry, directives);
      const value = mergeEntry(isRecord(earlier) ? earlier : undefined, own);
      entries.set(name, { ...(entries.get(name) ?? member), value });
    }
  }

  const names = [...entries.keys()];
  arrange(names, moves, report);
  const named = names.flatMap((name) => entries.get(name) ?? []);
  return listOf(positionOf(base ?? patch), [...named, ...nameless]);
}
