import { basename, join } from 'node:path';
import { isRecord, valueAt } from '#foundation/data.ts';
import { whileUnchanged } from '#foundation/memo.ts';
import type { Answers, InterfaceWording } from '#schemas/generated/config.ts';
import type { WordingDraft } from '../draft.ts';
import type { Finding } from '../findings.ts';
import { shapes, type Schema } from '../language/schemas.ts';
import { packagePath } from '../package-root.ts';
import type { Report } from '../report.ts';
import type { Reader } from '../source/contents.ts';
import { listFolder } from '../source/disk.ts';
import type { SourceFile } from '../source/folder.ts';
import { filesOf, type Lineage } from '../source/lineage.ts';
import { memberAt, recordOf, startOf } from '../source/positions.ts';
import type { Lenders } from './borrow.ts';
import { mergeLayers } from './overlay.ts';
import { settle } from './settle.ts';

export const interfaceLanguage = 'en';

/** A file of locales/ holds the words under its own name. */
const asLayer = whileUnchanged<string, Answers>(new Map());

/** The package's own locales/, as the first layer of every brand's interface wording and terms. */
export async function readLocales(read: Reader, findings: Finding[]): Promise<SourceFile[]> {
  const root = packagePath('locales');
  const files: SourceFile[] = [];
  for (const language of (await listFolder(root, findings)).folders) {
    for (const name of (await listFolder(join(root, language), findings)).files) {
      if (!name.endsWith('.json')) continue;
      const file = join(root, language, name);
      const { data: words } = await read(file, 'json', findings);
      const at = startOf(file);
      const source = { format: 'json', id: '', language, file } as const;
      const data =
        words &&
        asLayer(file, [words], () => recordOf(at, [memberAt(at, basename(name, '.json'), words)]));
      files.push(
        name === 'terms.json'
          ? { ...source, kind: 'terms', data: words }
          : { ...source, kind: 'interfaceWording', data },
      );
    }
  }
  return files;
}

export function settleInterface(
  all: Pick<Lineage, 'files'>,
  wanted: string,
  report: Report,
): InterfaceWording {
  const files = [...new Set([interfaceLanguage, wanted])].flatMap((language) =>
    filesOf(all, 'interfaceWording', { language }),
  );
  const words = settle(shapes.interfaceWording, files, report);
  return shapes.interfaceWording.fits(words) ? words : {};
}

const anything: Schema = {};

/** By the form's last file of wording. While it is the same object, so is what is merged onto it. */
const lastBorrowed = whileUnchanged<object, Answers>(new WeakMap());

/** What a form's own wording is laid over: that of the questions which it borrows. */
export function borrowedWording(
  id: string,
  filesFor: (id: string) => SourceFile[],
  lenders: Lenders,
  report: Report,
): Answers {
  const layersOf = (questionId: string | undefined, seen: string[]): Answers[] => {
    if (questionId === undefined || seen.includes(questionId)) return [];
    const [formId = '', ...names] = questionId.split('.');
    const own = filesFor(formId).map(({ data }) => valueAt(data, ['questions', names.join('.')]));
    return [...layersOf(lenders.get(questionId), [...seen, questionId]), ...own.filter(isRecord)];
  };

  const at = startOf(filesFor(id)[0]?.file ?? '');
  const borrowed = [...lenders]
    .filter(([borrower]) => borrower.startsWith(`${id}.`))
    .map(([borrower, lender]) =>
      memberAt(
        at,
        borrower.slice(id.length + 1),
        mergeLayers(layersOf(lender, []), anything, report),
      ),
    );
  const inputs = [at.file, ...borrowed.flatMap(({ key, value }) => [key, value])];
  return lastBorrowed(filesFor(id).at(-1)?.data ?? {}, inputs, () =>
    recordOf(at, [memberAt(at, 'questions', recordOf(at, borrowed))]),
  );
}

/** A brand's words in the last of these languages, falling back key by key to those before it. */
export function settleWording(
  lineage: Pick<Lineage, 'files'>,
  languages: readonly string[],
  { forms, lenders }: { forms: ReadonlyMap<string, unknown>; lenders: Lenders },
  report: Report,
): Omit<WordingDraft, 'terms'> {
  const inEach = (kind: SourceFile['kind']): SourceFile[] =>
    languages.flatMap((language) => filesOf(lineage, kind, { language }));
  const formFiles = languages.flatMap((language) =>
    lineage.files.filter(
      (file) => file.language === language && ['sectionWording', 'formWording'].includes(file.kind),
    ),
  );
  const filesFor = (id: string): SourceFile[] => formFiles.filter((file) => file.id === id);
  return {
    forms: new Map(
      [...forms.keys()].flatMap((id) => {
        if (filesFor(id).length === 0) return [];
        const borrowed = borrowedWording(id, filesFor, lenders, report);
        const wording = settle(shapes.formWording, filesFor(id), report, borrowed);
        return wording ? [[id, wording] as const] : [];
      }),
    ),
    product: settle(shapes.productWording, inEach('productWording'), report),
    content: Object.fromEntries(inEach('content').map(({ id, text = '' }) => [id, text])),
    contentFiles: new Map(inEach('content').map(({ id, file }) => [id, file])),
  };
}
