// An example that answers a question which has gone would no longer get a price.
import { isList, isRecord } from '#foundation/data.ts';
import { examplesIn, merged } from './documents.ts';
import type { Path } from './operations.ts';
import { at, put } from './paths.ts';
import { formIn, questionAt } from './rename.ts';
import { everyStack, heirsOf, stackOf, type Session } from './session.ts';
import { restate } from './state.ts';

/** Names lead through every entry of a loop or a repeating section. */
function without(answers: unknown, names: readonly string[]): unknown {
  if (isList(answers)) return answers.map((entry) => without(entry, names));
  const [name = '', ...below] = names;
  if (!isRecord(answers) || !Object.hasOwn(answers, name)) return answers;
  return put(answers, [name], below.length > 0 ? without(answers[name], below) : undefined);
}

/** In the layer and in each brand that extends it, unless that brand still has the question. */
export async function forgetAnswers(
  session: Session,
  layer: string,
  { file, path }: { file: string; path: Path },
): Promise<void> {
  const [form, ...names] = questionAt(file, path) ?? [];
  if (!form || !file.startsWith('sections/')) return;
  const stack = await stackOf(session, layer);
  for (const heir of heirsOf(stack, await everyStack(session))) {
    const section = formIn(heir, stack, form);
    if (at(merged(heir, `sections/${section}.json`), path)) continue;
    for (const example of examplesIn(heir)) {
      restate(session, heir, example, (own) => without(own, ['answers', section, ...names]));
    }
  }
}
