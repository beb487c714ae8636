import { sep } from 'node:path';
import type { BrandDraft } from '#config/draft.ts';
import { shapes, type Shape } from '#config/language/schemas.ts';
import { settleForms } from '#config/layers/forms.ts';
import { settle } from '#config/layers/settle.ts';
import { settleTariffs } from '#config/layers/tariff.ts';
import { emptyReport } from '#config/report.ts';
import type { Folder, SourceFile } from '#config/source/folder.ts';
import { filesOf, idsOf } from '#config/source/lineage.ts';
import type { Declared } from './wording/slots.ts';

/** Which of a brand's folders a file is in. Its own is the highest, and any other file is below all. */
export function layerOf({ layers }: BrandDraft, file = ''): number {
  return layers.findIndex(({ path }) => file.startsWith(path + sep));
}

/** What an abstract base has before any brand changes it. Its faults are found through its brands. */
export function declaredBy(own: Folder, bases: readonly Folder[]): Declared {
  const folders = [...bases, own];
  const lineage = { own, folders, files: folders.flatMap(({ files }) => files) };
  const report = emptyReport();
  const read = <Type>(
    shape: Shape<Type>,
    kind: SourceFile['kind'],
    more: SourceFile[] = [],
  ): Partial<Type> => settle(shape, [...filesOf(lineage, kind), ...more], report) ?? {};
  return {
    settings: read(shapes.brand, 'brand'),
    forms: settleForms(lineage, report).forms,
    underwriting: read(shapes.underwriting, 'underwriting'),
    tariffs: settleTariffs(lineage, report),
    schemes: [undefined, ...idsOf(lineage, 'scheme')].map((code) => ({
      code,
      settings: read(
        shapes.product,
        'product',
        code ? filesOf(lineage, 'scheme', { id: code }) : [],
      ),
    })),
  };
}
