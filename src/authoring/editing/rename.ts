// A question's new name, in its layer and in every brand of the folder that extends that layer.
import { settleForms } from '#config/layers/forms.ts';
import { idsOf } from '#config/source/lineage.ts';
import { buildQuestionnaire } from '#renderer/engine/index.ts';
import {
  documentsIn,
  filesIn,
  formsOf,
  lineageOf,
  merged,
  ownFile,
  unheeded,
} from './documents.ts';
import { requireName } from './layer-files.ts';
import { EditError, type Path } from './operations.ts';
import { at, gone, listIn, put, recordIn } from './paths.ts';
import { withNewName, type Renaming } from './references.ts';
import { branchOf, everyStack, heirsOf, stackOf, type Session, type Stack } from './session.ts';
import { restate, state } from './state.ts';

/** What one layer's merged documents are to be, worked out before anything has changed. */
interface Plan {
  layer: string;
  renaming: Renaming;
  wanted: Map<string, unknown>;
}

/** A question's form and names, from the way to it. */
export function questionAt(
  file: string,
  path: Path,
): [form: string, ...names: string[]] | undefined {
  const { kind, id } = requireName(file);
  const isInput =
    path.length % 2 === 0 && path.every((step, index) => index % 2 === 1 || step === 'inputs');
  if (!['section', 'form'].includes(kind) || !isInput) return undefined;
  return [id, ...path.filter((_, index) => index % 2 === 1).map(String)];
}

function familyOf(stack: Stack, id: string): Set<string> {
  const family = new Set([id]);
  for (const member of family) {
    for (const pair of formsOf(stack).lenders) {
      if (pair.includes(member)) for (const relative of pair) family.add(relative);
    }
  }
  return family;
}

function planFor(stack: Stack, id: string, old: string, name: string): Plan {
  const lineage = lineageOf(stack);
  const all = [...settleForms(lineage, unheeded()).forms.values()];
  const sections = all.filter((form) => idsOf(lineage, 'section').includes(form.id));
  const questionnaire = buildQuestionnaire({
    sections,
    forms: all.filter((form) => !sections.includes(form)),
    facts: {
      lists: Object.fromEntries(
        Object.entries(recordIn(merged(stack, 'facts.json').lists)).map(([list, members]) => [
          list,
          listIn(members).map(String),
        ]),
      ),
    },
  });
  const renaming = { questionnaire, family: familyOf(stack, id), name };
  const wanted = new Map<string, unknown>();
  for (const file of documentsIn(stack)) {
    const fileName = requireName(file);
    let document = withNewName(renaming, fileName, merged(stack, file));
    for (const [form, ...names] of [...renaming.family].map((member) => member.split('.'))) {
      if (form !== fileName.id || !questionAt(file, [])) continue;
      const above = names.slice(0, -1).flatMap((each) => ['inputs', each]);
      if (at(merged(stack, file), [...above, 'inputs', name])) {
        throw new EditError(`${stack.own.id}/${file} already has a question called "${name}".`);
      }
      const path = [...above, 'inputs', name];
      const { type, renamedFrom } = recordIn(at(document, path));
      if (!at(document, path) || type === 'notice' || type === 'workedOut') continue;
      const earlier = [...listIn(renamedFrom), old].filter((each) => each !== name);
      document = put(document, [...path, 'renamedFrom'], earlier);
    }
    wanted.set(file, document);
  }
  return { layer: stack.own.id, renaming, wanted };
}

async function carryOut(session: Session, { layer, renaming, wanted }: Plan): Promise<void> {
  let stack = await stackOf(session, layer);
  const borrowers = [...formsOf(stack).lenders.keys()].map((id) => id.split('.')[0]);
  // First where they stand, so that each keeps its line and its comments.
  for (const file of filesIn(stack).keys()) {
    const name = requireName(file);
    if (!ownFile(stack, file) || !(wanted.has(file) || name.kind === 'example')) continue;
    restate(session, stack, file, (own) => withNewName(renaming, name, own));
  }
  // Then whatever is inherited. Each document comes after those that it draws on.
  const turnOf = (file: string): number => {
    const { kind, id, language } = requireName(file);
    return (language ? 2 : 0) + Number(kind === 'scheme' || borrowers.includes(id));
  };
  stack = await stackOf(session, layer);
  for (const file of [...wanted.keys()].sort((a, b) => turnOf(a) - turnOf(b))) {
    const before = session.folders.get(stack.own.path);
    state(session, stack, file, wanted.get(file));
    if (session.folders.get(stack.own.path) !== before) stack = await stackOf(session, layer);
  }
}

/** The same plan, with brand.json's `renames` to rename what the bases say. */
function withRenames(stack: Stack, plan: Plan, old: string): Plan | undefined {
  const inherited = (stack.bases ?? []).flatMap(({ files }) => files);
  // `renames` takes every id with that name, and the file of a table or a page too.
  if (inherited.length === 0 || inherited.some(({ id }) => id.split(/[/.]/).includes(old)))
    return undefined;
  const brand = plan.wanted.get('brand.json');
  const { name } = plan.renaming;
  const renames = recordIn(at(brand, ['renames']));
  const first = Object.keys(renames).find((id) => renames[id] === old) ?? old;
  const next = recordIn(put(renames, [first], first === name ? undefined : name));
  const stated = put(brand, ['renames'], Object.keys(next).length > 0 ? next : undefined);
  return {
    ...plan,
    wanted: new Map([
      ['brand.json', stated],
      ...[...plan.wanted].filter(([file]) => file !== 'brand.json'),
    ]),
  };
}

const sizeOf = ({ changes }: Session): number =>
  [...changes.values()].reduce(
    (size, { before, after }) => size + (after?.length ?? 0) - (before?.length ?? 0),
    0,
  );

export async function rename(
  session: Session,
  layer: string,
  file: string,
  path: Path,
  name: string,
): Promise<void> {
  const stack = await stackOf(session, layer);
  const [question, old] = [questionAt(file, path), String(path.at(-1))];
  if (!question || path.length === 0) throw new EditError('Only a question can be renamed.');
  if (!at(merged(stack, file), path)) throw gone(old);
  if (!/^[A-Za-z][A-Za-z\d_]*$/.test(name)) {
    throw new EditError('A name starts with a letter and has no spaces, such as annualMileage.');
  }
  if (name === old) return;

  const [form, ...names] = question;
  const [plan, ...heirs] = heirsOf(stack, await everyStack(session)).map((heir) => {
    const since = [...(heir.bases ?? []), heir.own].slice((stack.bases?.length ?? 0) + 1);
    const known = since.reduce((id, { files }) => {
      const renamed = at(files.find(({ kind }) => kind === 'brand')?.data, ['renames', id]);
      return typeof renamed === 'string' ? renamed : id;
    }, form);
    return planFor(heir, [known, ...names].join('.'), old, name);
  });
  if (!plan) return;

  // What a base calls it is changed by `renames`, or by restating each use: whichever says less.
  const ways = [branchOf(session)];
  await carryOut(ways[0] ?? session, plan);
  const isInherited = formsOf({ ...stack, own: { ...stack.own, files: [] } }).forms.get(form);
  const shorter = at(isInherited, path) !== undefined && withRenames(stack, plan, old);
  if (shorter) {
    const way = branchOf(session);
    await carryOut(way, shorter).then(
      () => ways.push(way),
      (error: unknown) => {
        if (!(error instanceof EditError)) throw error;
      },
    );
  }
  Object.assign(session, ways.sort((a, b) => sizeOf(a) - sizeOf(b))[0]);
  for (const heir of heirs) await carryOut(session, heir);
}
