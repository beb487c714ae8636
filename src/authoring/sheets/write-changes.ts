import { kept } from '#foundation/memo.ts';
import { apply, homeOf } from '../editing/apply.ts';
import { merged } from '../editing/documents.ts';
import { commit } from '../editing/layer-files.ts';
import type { Path } from '../editing/operations.ts';
import { put } from '../editing/paths.ts';
import { stackOf, type Session, type Stack } from '../editing/session.ts';
import { state } from '../editing/state.ts';
import type { TextChange } from './read-changes.ts';

/** Into the layer's own files, a file at a time. Gives those that it wrote. */
export async function writeChanges(
  session: Session,
  stack: Stack,
  changes: readonly TextChange[],
): Promise<string[]> {
  const { id } = stack.own;
  const files = new Map<
    string,
    Map<string, { path: Path; sentences: string[]; isList: boolean }>
  >();
  for (const { line, language, text } of changes) {
    const { key, texts, isList } = line.row;
    const { file, path } = homeOf(stack, language, key);
    if (path.length === 0) {
      await apply(session, id, { op: 'word', language, key, text });
      continue;
    }
    const { sentences } = kept(
      kept(files, file, () => new Map()),
      key.join('/'),
      () => ({
        path,
        isList,
        sentences: [...(texts[language]?.sentences ?? [])],
      }),
    );
    sentences[line.index] = text;
  }
  for (const [file, texts] of files) {
    const now = await stackOf(session, id);
    const wanted = [...texts.values()].reduce<unknown>(
      (document, { path, sentences, isList }) =>
        put(document, path, isList ? sentences.filter(Boolean) : sentences[0]),
      merged(now, file),
    );
    state(session, now, file, wanted);
  }
  commit(session.root, [...session.changes.values()]);
  return [...session.changes.keys()];
}
