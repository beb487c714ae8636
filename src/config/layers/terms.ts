import { isRecord } from '#foundation/data.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import { fillTerms } from '#foundation/terms.ts';
import type { Terms } from '#schemas/generated/config.ts';
import { shapes } from '../language/schemas.ts';
import type { Report } from '../report.ts';
import type { SourceFile } from '../source/folder.ts';
import { filesOf } from '../source/lineage.ts';
import { mapTexts } from '../source/positions.ts';
import { settle } from './settle.ts';

/** The terms of each of these languages, since a text that is not translated keeps its own. */
export function settleTerms(
  files: SourceFile[],
  languages: readonly string[],
  report: Report,
): Terms {
  const layers = languages.flatMap((language) => filesOf({ files }, 'terms', { language }));
  const terms = settle(shapes.terms, layers, report);
  return shapes.terms.fits(terms) ? terms : {};
}

const worded = new Set<SourceFile['kind']>([
  'sectionWording',
  'formWording',
  'productWording',
  'interfaceWording',
  'content',
]);

/** Each file's words, by the terms that were filled in. */
const filled = onceFor((_data: object) => new Map<string, unknown>());

/** Terms are filled in as the files are read, so what is served and archived is plain words. */
export function withTerms(files: readonly SourceFile[], terms: Terms): SourceFile[] {
  const key = JSON.stringify(terms);
  return files.map((file) => {
    if (!worded.has(file.kind)) return file;
    const data =
      file.data &&
      kept(filled(file.data), key, () => mapTexts(file.data, (text) => fillTerms(text, terms)));
    return isRecord(data)
      ? { ...file, data }
      : { ...file, text: fillTerms(file.text ?? '', terms) };
  });
}
