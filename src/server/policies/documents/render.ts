import { renderFile } from '#config/templates/liquid.ts';
import { documentPath } from '#config/templates/paths.ts';
import type { ListedDocument } from '#domain/documents/catalogue.ts';
import { documentData } from '#domain/documents/product-data.ts';
import { formatsIn } from '#domain/language-formats.ts';
import { wordsOf, type Product } from '#domain/product.ts';

/** Lenient, because a name that a template lacks must not undo a paid sale. `check` finds those. */
export function renderDocument(
  product: Product,
  document: ListedDocument,
  language: string,
  data: object,
): string {
  const files = wordsOf(product, language).content;
  const formats = formatsIn(product.definition.formats, language);
  return renderFile(
    documentPath(document.docId),
    { ...data, ...documentData(product, document, language) },
    { files, formats, output: 'html', lenient: true },
  );
}
