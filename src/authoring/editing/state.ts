// Makes a layer's own file say what it must for a merged document to be as wanted.
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { decodeText } from '#config/text/decode.ts';
import { isList, isRecord, sameValue, valueUnder } from '#foundation/data.ts';
import { onceForEach } from '#foundation/memo.ts';
import { schemaLink } from '../examples/write-example.ts';
import { editionsOf, filesIn, kindOf, merged, mergedWith, ownFile } from './documents.ts';
import { splitEdition, withEdition } from './editions.ts';
import { EditError } from './operations.ts';
import { patchAt } from './patch.ts';
import { recordIn } from './paths.ts';
import { isHusk, rewrite } from './rewrite.ts';
import { bytesOf, withFile, write, type Session, type Stack } from './session.ts';

const byteOrderMark = '\ufeff';

/** By a file's bytes. A rename is worked out again for each letter typed, from the same files. */
const textOf = onceForEach((bytes: string) => decodeText(Buffer.from(bytes, 'latin1')));

/** Rewrites a JSON file of the layer, or makes it. One that is left with nothing to say is deleted. */
export function restate(
  session: Session,
  stack: Stack,
  file: string,
  change: (own: Record<string, unknown>) => unknown,
): void {
  const bytes = bytesOf(session, stack.own.id, file);
  const link = (): string =>
    schemaLink(join(stack.own.path, file), `generated/editor/${kindOf(file).editor}.json`);
  const text = bytes
    ? textOf(bytes.toString('latin1'))
    : `{\n  "$schema": ${JSON.stringify(link())}\n}\n`;
  const faults: Parameters<typeof parse>[1] = [];
  const own: unknown = parse(text, faults, { allowTrailingComma: true });
  if (faults.length > 0 || !isRecord(own)) {
    throw new EditError(`${stack.own.id}/${file} is not valid JSON. Mend it first.`);
  }
  const next = recordIn(change(own));
  if (JSON.stringify(next) === JSON.stringify(own)) return;
  const rewritten = rewrite(text, next);
  // A scheme or a section exists by having a file, however little is in it.
  const isNeeded =
    /^(products|sections|forms)\//.test(file) && filesIn(stack).get(file)?.[0] === stack.own.id;
  const mark = bytes?.toString('utf8', 0, 3) === byteOrderMark ? byteOrderMark : '';
  const isIdle = isHusk(rewritten, next) && !isNeeded;
  write(session, stack, file, isIdle ? undefined : Buffer.from(mark + rewritten));
}

/** The same for a document, which may be one edition's entry in a file. */
function restateDocument(...[session, stack, document, change]: Parameters<typeof restate>): void {
  const { file, day } = splitEdition(document);
  if (!day) return restate(session, stack, file, change);
  const inherited = editionsOf({ ...stack, own: withFile(stack.own, file) }, file);
  restate(session, stack, file, (own) =>
    withEdition(own, day, (entry) => {
      const next = recordIn(change(entry));
      // An entry that only names its day is needed, unless a base has that day too.
      const isIdle = Object.keys(next).length === 0 && inherited.some(({ from }) => from === day);
      return isIdle ? undefined : next;
    }),
  );
}

function borrows(value: unknown): boolean {
  const inputs = valueUnder(value, 'inputs');
  return isList(inputs) && inputs.some((each) => 'from' in recordIn(each) || borrows(each));
}

/** `current` is the merged document, less anything that the layer is to say afresh. */
export function state(
  session: Session,
  stack: Stack,
  file: string,
  wanted: unknown,
  current: unknown = merged(stack, file),
): void {
  if (!stack.bases)
    throw new EditError(`Mend ${stack.own.id}/brand.json first: its base is unknown.`);
  if (sameValue(current, wanted) && (ownFile(stack, file)?.data ?? !ownFile(stack, file))) return;
  const site = {
    schema: kindOf(file).schema,
    inherited: mergedWith(stack, file, {}),
    wanted: recordIn(wanted),
    mergedWith: (own: unknown) => mergedWith(stack, file, own),
  };
  restateDocument(session, stack, file, (own) => {
    const patch = patchAt({ ...site, own, current });
    const result = site.mergedWith(patch);
    if (borrows(wanted) || sameValue(result, site.wanted)) return patch;
    const firmer = patchAt({ ...site, own: patch ?? {}, current: result, insists: true });
    if (sameValue(site.mergedWith(firmer), site.wanted)) return firmer;
    throw new EditError(`Nothing that ${file} could say would give this. Edit it as JSON.`);
  });
}
