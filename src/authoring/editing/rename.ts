// A question's new name, in its layer and in every brand of the folder that extends that layer.
import { settleForms } from '#config/layers/forms.ts';
import { emptyReport } from '#config/report.ts';
import type { SourceFile } from '#config/source/folder.ts';
import { filesOf, idsOf } from '#config/source/lineage.ts';
import { sameValue } from '#foundation/data.ts';
import { buildQuestionnaire } from '#renderer/engine/index.ts';
import {
  documentsIn,
  filesIn,
  formsOf,
  lineageOf,
  merged,
  mergedWith,
  nameOfDocument,
  ownFile,
} from './documents.ts';
import { requireName } from './layer-files.ts';
import { EditError, type Operation, type Path } from './operations.ts';
import { at, gone, listIn, put, recordIn } from './paths.ts';
import { mayMention, withNewName, type Renaming } from './references.ts';
import {
  branchOf,
  bytesOf,
  everyStack,
  giveWay,
  heirsOf,
  stackOf,
  type Session,
  type Stack,
} from './session.ts';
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
  const { kind, id } = nameOfDocument(file);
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

const borrowersIn = (stack: Stack): unknown[] =>
  [...formsOf(stack).lenders.keys()].map((id) => id.split('.')[0]);

/** The documents that have a file with the name in it, and those that draw on other documents. */
function withinReach(stack: Stack, renaming: Renaming): string[] {
  const saying = lineageOf(stack).files.filter(({ data }) => mayMention(renaming, data));
  // With `renames`, a file can have the name although it is read without.
  if (saying.some(({ kind }) => kind === 'brand')) return documentsIn(stack);
  const borrowers = borrowersIn(stack);
  return documentsIn(stack).filter((file) => {
    const { kind, id, language } = requireName(file);
    const isItsOwn = (each: SourceFile): boolean =>
      each.id === id && each.language === language && (id !== '' || each.kind === kind);
    return kind === 'brand' || kind === 'scheme' || borrowers.includes(id) || saying.some(isItsOwn);
  });
}

function planFor(
  stack: Stack,
  id: string,
  old: string,
  to: Pick<Renaming, 'name' | 'namesake'>,
): Plan {
  const { name } = to;
  const lineage = lineageOf(stack);
  const all = [...settleForms(lineage, emptyReport()).forms.values()];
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
  const renaming = { questionnaire, family: familyOf(stack, id), ...to };
  const wanted = new Map<string, unknown>();
  for (const file of withinReach(stack, renaming)) {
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
  const borrowers = borrowersIn(stack);
  // First where they stand, so that each keeps its line and its comments.
  for (const file of filesIn(stack).keys()) {
    const name = requireName(file);
    const source = ownFile(stack, file);
    if (!source || !(wanted.has(file) || name.kind === 'example')) continue;
    const change = (own: unknown): unknown => withNewName(renaming, name, own);
    // An example is only listed, not read.
    const bytes = !source.data && bytesOf(session, layer, file);
    const { data } = bytes ? session.parser(source.file, 'json', bytes, []) : source;
    if (data && sameValue(data, change(data))) continue;
    restate(session, stack, file, change);
    await giveWay(session);
  }
  // Then whatever is inherited. Each document comes after those that it draws on.
  const turnOf = (file: string): number => {
    const { kind, id, language } = requireName(file);
    if (kind === 'brand') return -1;
    return (language ? 2 : 0) + Number(kind === 'scheme' || borrowers.includes(id));
  };
  stack = await stackOf(session, layer);
  for (const file of [...wanted.keys()].sort((a, b) => turnOf(a) - turnOf(b))) {
    const before = session.folders.get(stack.own.path);
    state(session, stack, file, wanted.get(file));
    if (session.folders.get(stack.own.path) !== before) stack = await stackOf(session, layer);
    await giveWay(session);
  }
}

/** `renames` takes every file with that name too, which only a help page can bear. */
function canUseRenames(heirs: readonly Stack[], file: string, path: Path): boolean {
  const [stack] = heirs;
  if (!stack || !at(mergedWith(stack, file, {}), path)) return false;
  const old = String(path.at(-1));
  const isNamesake = ({ id }: SourceFile): boolean => id.split(/[/.]/).includes(old);
  const inherited = (stack.bases ?? []).flatMap(({ files }) => files).filter(isNamesake);
  const isRenamed = Object.values(recordIn(merged(stack, 'brand.json').renames)).includes(old);
  return (
    (isRenamed || inherited.every(({ id }) => id === `questions/${old}.html`)) &&
    !heirs.some(({ own }) => own.files.some(isNamesake))
  );
}

/** The same plan, with brand.json's `renames` to rename what the bases say. */
function withRenames(plan: Plan, old: string): Plan {
  const { name } = plan.renaming;
  const brand = plan.wanted.get('brand.json');
  const renames = recordIn(at(brand, ['renames']));
  const first = Object.keys(renames).find((id) => renames[id] === old) ?? old;
  const next = recordIn(put(renames, [first], first === name ? undefined : name));
  const stated = put(brand, ['renames'], Object.keys(next).length > 0 ? next : undefined);
  return { ...plan, wanted: new Map(plan.wanted).set('brand.json', stated) };
}

/** What an heir's own `renames` call a form of the layer. */
export function formIn(heir: Stack, { bases = [] }: Stack, form: string): string {
  return [...(heir.bases ?? []), heir.own].slice(bases.length + 1).reduce((id, folder) => {
    const renamed = at(filesOf(folder, 'brand')[0]?.data, ['renames', id]);
    return typeof renamed === 'string' ? renamed : id;
  }, form);
}

const sizeOf = ({ changes }: Session): number =>
  [...changes.values()].reduce(
    (size, { before, after }) => size + (after?.length ?? 0) - (before?.length ?? 0),
    0,
  );

export async function rename(
  session: Session,
  stack: Stack,
  { file, path, name }: Extract<Operation, { op: 'rename' }>,
): Promise<void> {
  const [[form, ...names] = [], old] = [questionAt(file, path), String(path.at(-1))];
  if (!form || names.length === 0) throw new EditError('Only a question can be renamed.');
  if (!at(merged(stack, file), path)) throw gone(old);
  if (!/^[A-Za-z]\w*$/.test(name)) {
    throw new EditError('A name starts with a letter and has no spaces, such as doorCount.');
  }
  if (name === old) return;

  const heirs = heirsOf(stack, await everyStack(session));
  const attempt = async (usesRenames: boolean): Promise<Session> => {
    const branch = branchOf(session);
    for (const heir of heirs) {
      await giveWay(session);
      const id = [formIn(heir, stack, form), ...names].join('.');
      const plan = planFor(heir, id, old, { name, namesake: usesRenames ? old : undefined });
      await carryOut(branch, usesRenames && heir === heirs[0] ? withRenames(plan, old) : plan);
    }
    return branch;
  };
  // What a base calls it is changed by restating each use, or by `renames`: whichever says less.
  const restated = await attempt(false);
  const renamed = canUseRenames(heirs, file, path) && (await attempt(true).catch(unlessRefused));
  Object.assign(session, renamed && sizeOf(renamed) < sizeOf(restated) ? renamed : restated);
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof EditError)) throw error;
}
