// Configuration is plain data, so its positions are kept beside it, by the identity of each object
// and list. They follow a value into a compiled product, yet can never be stored or sent with it.
import { isList, isRecord } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';

export interface Position {
  /** An absolute path. */
  file: string;
  line: number;
  column: number;
}

/** A key of an object or an entry of a list. An undefined value is a key that a layer removed. */
export interface Member {
  key: string;
  value: unknown;
  at: Position;
  keyAt: Position;
}

interface Origin {
  at: Position;
  members: ReadonlyMap<string, Member>;
}

const origins = new WeakMap<object, Origin>();

function remember<Container extends object>(
  container: Container,
  at: Position,
  members: readonly Member[],
): Container {
  origins.set(container, { at, members: new Map(members.map((member) => [member.key, member])) });
  return container;
}

function originOf(container: object): Origin {
  const origin = origins.get(container);
  if (!origin) throw new Error('This value was not read from a configuration file.');
  return origin;
}

export function startOf(file: string): Position {
  return { file, line: 1, column: 1 };
}

export function memberAt(at: Position, key: string, value: unknown): Member {
  return { key, value, at, keyAt: at };
}

/** Of two members with one key, the later wins. */
export function recordOf(at: Position, members: readonly Member[]): Answers {
  const values = new Map(members.map(({ key, value }) => [key, value]));
  const present = [...values].filter(([, value]) => value !== undefined);
  return remember(Object.fromEntries(present), at, members);
}

export function listOf(at: Position, members: readonly Member[]): unknown[] {
  const numbered = members.map((member, index) => ({ ...member, key: String(index) }));
  const values = members.map(({ value }) => value);
  return remember(values, at, numbered);
}

export function membersOf(container: object): Member[] {
  return [...originOf(container).members.values()];
}

export function withMembers(record: object, members: readonly Member[]): Answers {
  return recordOf(positionOf(record), [...membersOf(record), ...members]);
}

export function withoutKeys(record: Answers, keys: readonly string[]): Answers {
  return withOnly(
    record,
    membersOf(record).filter(({ key }) => !keys.includes(key)),
  );
}

/**
 * The container with these members in place of its own. If they are its own it is not copied, so
 * that whatever has been worked out from it still holds.
 */
export function withOnly(container: Answers, members: readonly Member[]): Answers;
export function withOnly(container: object, members: readonly Member[]): object;
export function withOnly(container: object, members: readonly Member[]): object {
  const own = membersOf(container);
  const isSame = ({ key, value }: Member, at: number): boolean =>
    key === own[at]?.key && value === own[at].value;
  if (members.length === own.length && members.every(isSame)) return container;
  return (isList(container) ? listOf : recordOf)(positionOf(container), members);
}

/** With each text changed, and perhaps each key, and everything where it was. */
export function mapTexts(
  value: unknown,
  change: (text: string) => string,
  changeKey = (key: string): string => key,
): unknown {
  if (typeof value === 'string') return change(value);
  if (!isList(value) && !isRecord(value)) return value;
  const members = membersOf(value).map((member) => ({
    ...member,
    key: changeKey(member.key),
    value: mapTexts(member.value, change, changeKey),
  }));
  return withOnly(value, members);
}

/** Where the value under a key was last set or removed, or else where its container first began. */
export function positionOf(container: object, key?: string | number): Position {
  const { at, members } = originOf(container);
  return (key === undefined ? undefined : members.get(String(key))?.at) ?? at;
}

export function keyPositionOf(container: object, key: string): Position {
  const { at, members } = originOf(container);
  return members.get(key)?.keyAt ?? at;
}
