// Each operation is a change to a merged document. `state` works out what the layer must then say.
import { isList, isRecord } from '#foundation/data.ts';
import {
  examplesIn,
  inheritedIn,
  languagesOf,
  merged,
  ownFile,
  wordingFileOf,
} from './documents.ts';
import { forgetAnswers } from './forget-answers.ts';
import { EditError, type Operation, type Path } from './operations.ts';
import { at, gone, indexIn, listIn, nameOf, put, recordIn } from './paths.ts';
import { questionAt, rename } from './rename.ts';
import { stackOf, write, type Session, type Stack } from './session.ts';
import { restate, state } from './state.ts';

type Of<Name> = Extract<Operation, { op: Name }>;

function insert(document: unknown, path: Path, entry: unknown, before?: Path[number]): unknown {
  const list = listIn(at(document, path));
  const index = before === undefined ? list.length : indexIn(list, before);
  if (index < 0) throw gone(before);
  return put(document, path, list.toSpliced(index, 0, entry));
}

/** With one value as it is inherited, and an entry back after its nearest inherited neighbour. */
function restored(document: unknown, inherited: unknown, path: Path): unknown {
  const [above, name, value] = [path.slice(0, -1), path.at(-1), at(inherited, path)];
  const [list, theirs] = [at(document, above), listIn(at(inherited, above))];
  if (!isList(list) || typeof name !== 'string') {
    const next = put(document, path, value);
    const isEmptied = above.length > 0 && JSON.stringify(at(next, above)) === '{}';
    return isEmptied && at(inherited, above) === undefined
      ? restored(next, inherited, above)
      : next;
  }
  const others = list.filter((entry) => nameOf(entry) !== name);
  if (value === undefined) return put(document, above, others);
  const earlier = theirs
    .slice(0, indexIn(theirs, name))
    .map((each) => indexIn(others, nameOf(each)));
  const index = (earlier.findLast((each) => each >= 0) ?? -1) + 1;
  return put(document, above, others.toSpliced(index, 0, value));
}

/** The same shape, with nothing in it that equals anything. */
function blurred(value: unknown): unknown {
  if (isList(value)) return value.map(blurred);
  if (!isRecord(value)) return Symbol('unknown');
  const isName = (key: string): boolean => key === 'id' || key === 'name';
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, isName(key) ? each : blurred(each)]),
  );
}

function reset(session: Session, stack: Stack, file: string, paths: Path[]): void {
  const [current, inherited] = [merged(stack, file), inheritedIn(stack, file)];
  const wanted = paths.reduce<unknown>((each, path) => restored(each, inherited, path), current);
  // A value that only repeats the base's goes too.
  const unknown = paths
    .filter((path) => at(current, path) !== undefined)
    .reduce<unknown>((each, path) => put(each, path, blurred(at(current, path))), current);
  state(session, stack, file, wanted, unknown);
}

/** The keys of a question's wording, and of those within it. */
function wordedUnder(wording: unknown, names: string[]): string[] {
  const name = names.join('.');
  const keys = Object.keys(recordIn(at(wording, ['questions'])));
  return keys.filter((key) => key === name || key.startsWith(`${name}.`));
}

async function remove(
  session: Session,
  layer: string,
  { file, path }: Pick<Of<'remove'>, 'file' | 'path'>,
): Promise<void> {
  const before = await stackOf(session, layer);
  state(session, before, file, put(merged(before, file), path, undefined));
  const [form, ...names] = questionAt(file, path) ?? [];
  if (!form) return;
  for (const language of languagesOf(before)) {
    const stack = await stackOf(session, layer);
    const wording = wordingFileOf(stack, language, form);
    const keys = wordedUnder(ownFile(stack, wording)?.data, names);
    reset(
      session,
      stack,
      wording,
      keys.map((key) => ['questions', key]),
    );
  }
}

/** To another list. A question takes its wording, and its answer in each example. */
async function transfer(
  session: Session,
  layer: string,
  { file, path, before }: Of<'move'>,
  to: NonNullable<Of<'move'>['to']>,
): Promise<void> {
  const old = await stackOf(session, layer);
  const entry = recordIn(at(merged(old, file), path));
  await remove(session, layer, { file, path });
  let stack = await stackOf(session, layer);
  const moved = to.file === file ? entry : put(entry, ['page'], undefined);
  state(session, stack, to.file, insert(merged(stack, to.file), to.path, moved, before));

  const [source, target] = [
    questionAt(file, path),
    questionAt(to.file, [...to.path, nameOf(entry)]),
  ];
  if (!source || !target) return;
  const [[oldForm, ...oldNames], [form, ...names]] = [source, target];
  for (const language of languagesOf(old)) {
    stack = await stackOf(session, layer);
    const words = merged(old, wordingFileOf(old, language, oldForm));
    const wording = wordingFileOf(stack, language, form);
    const wanted = wordedUnder(words, oldNames).reduce<unknown>(
      (document, key) => {
        const newKey = names.join('.') + key.slice(oldNames.join('.').length);
        return put(document, ['questions', newKey], at(words, ['questions', key]));
      },
      merged(stack, wording),
    );
    state(session, stack, wording, wanted);
  }
  for (const example of examplesIn(stack)) {
    restate(session, stack, example, (own) => {
      const answer = at(own, ['answers', ...source]);
      const intoList = target.some((_, index) =>
        isList(at(own, ['answers', ...target.slice(0, index)])),
      );
      if (answer === undefined || intoList) return own;
      return put(put(own, ['answers', ...source], undefined), ['answers', ...target], answer);
    });
  }
}

function move(session: Session, stack: Stack, operation: Of<'move'>): Promise<void> | void {
  const { file, path, before, to } = operation;
  const [document, above] = [merged(stack, file), path.slice(0, -1)];
  const list = listIn(at(document, above));
  const from = indexIn(list, path.at(-1));
  if (from < 0) throw gone(path.at(-1));
  if (to && [to.file, ...to.path].join('/') !== [file, ...above].join('/')) {
    return transfer(session, stack.own.id, operation, to);
  }
  const index = before === undefined ? list.length : indexIn(list, before);
  if (index < 0) throw gone(before);
  const moved = list.toSpliced(from, 1).toSpliced(index > from ? index - 1 : index, 0, list[from]);
  state(session, stack, file, put(document, above, moved));
}

/** The file that a text belongs in, and the way to it there. */
export function homeOf(
  stack: Stack,
  language: string,
  [kind, ...rest]: readonly string[],
): { file: string; path: Path } {
  if (kind === 'forms')
    return { file: wordingFileOf(stack, language, rest[0] ?? ''), path: rest.slice(1) };
  if (kind === 'content') return { file: `content/${language}/${rest.join('/')}`, path: [] };
  return { file: `wording/${language}/${kind}.json`, path: rest };
}

function word(session: Session, stack: Stack, { language, key, text }: Of<'word'>): void {
  const { file, path } = homeOf(stack, language, key);
  if (key[0] === 'content') {
    const inherited = stack.bases
      ?.flatMap(({ files }) => files)
      .findLast(
        (each) => each.kind === 'content' && each.language === language && each.id === key[1],
      );
    const isOwn = text !== undefined && text !== inherited?.text;
    return write(session, stack, file, isOwn ? Buffer.from(String(text)) : undefined);
  }
  if (path.length === 0) throw new EditError(`"${key.join('.')}" is not the key of a text.`);
  if (text === undefined) return reset(session, stack, file, [path]);
  state(session, stack, file, put(merged(stack, file), path, text));
}

export async function apply(session: Session, layer: string, operation: Operation): Promise<void> {
  const stack = await stackOf(session, layer);
  if (operation.op === 'word') return word(session, stack, operation);
  const { file } = operation;
  switch (operation.op) {
    case 'set':
      return state(session, stack, file, put(merged(stack, file), operation.path, operation.value));
    case 'reset':
      return reset(session, stack, file, [operation.path]);
    case 'add': {
      const { path, value, before } = operation;
      return state(session, stack, file, insert(merged(stack, file), path, value, before));
    }
    case 'move':
      return move(session, stack, operation);
    case 'remove':
      await remove(session, layer, operation);
      return forgetAnswers(session, layer, operation);
    case 'rename':
      return rename(session, stack, operation);
    case 'write': {
      const { text, base64 } = operation;
      const bytes = base64 === undefined ? undefined : Buffer.from(base64, 'base64');
      return write(session, stack, file, text === undefined ? bytes : Buffer.from(text));
    }
  }
}
