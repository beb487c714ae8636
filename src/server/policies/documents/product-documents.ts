import { and, desc, eq, sql } from 'drizzle-orm';
import { renderFile } from '#config/templates/liquid.ts';
import { documentPath } from '#config/templates/paths.ts';
import { allDocuments, documentsFor, type ListedDocument } from '#domain/documents/catalogue.ts';
import { documentData, productData } from '#domain/documents/product-data.ts';
import { formatsIn } from '#domain/language-formats.ts';
import { wordsOf, type Product } from '#domain/product.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import type { ProductDocument, ProductDocumentParams } from '#schemas/generated/api.ts';
import { configurations } from '#server/catalogue/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, type Services, type Visit } from '#server/platform/index.ts';
import { openProposal } from '#server/quotes/index.ts';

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

const isPublic = ({ contentType }: ListedDocument): boolean => contentType !== 'policy';

function pageOf({ definition }: Product, { docId }: ListedDocument): string {
  return `${definition.settings.insurer.id}.${docId}.html`;
}

export async function listProductDocuments(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<ProductDocument[]> {
  const { row, product } = await openProposal(services, caller, proposalCode);
  const folder = `/content/${row.schemeCode}/${product.definition.settings.wordingVersion}/documents`;
  // A document may state the tax, which goes by the start date.
  const start = product.definition.editions && startDateOf(product, row.state);
  const query = start ? `?start=${start}` : '';
  return documentsFor(product, row.state, caller.language)
    .filter(isPublic)
    .map((document) => {
      const { docId, contentType, title, summary } = document;
      const location = `${folder}/${pageOf(product, document)}${query}`;
      return { docId, contentType, title, summary, location };
    });
}

/** Today's configuration, or else the last one that was served under an earlier wording version. */
async function findEdition(
  { db, archive }: Services,
  { brand }: Visit,
  { schemeCode, wordingVersion }: ProductDocumentParams,
): Promise<Product | undefined> {
  const current = brand.products.get(schemeCode);
  if (current?.definition.settings.wordingVersion === wordingVersion) return current;
  const { hash, definition, publishedAt } = configurations;
  const [earlier] = await db
    .select({ hash })
    .from(configurations)
    .where(
      and(
        eq(configurations.brand, brand.id),
        sql`${definition}->>'schemeCode' = ${schemeCode}`,
        sql`${definition}->'settings'->>'wordingVersion' = ${wordingVersion}`,
      ),
    )
    .orderBy(desc(publishedAt))
    .limit(1);
  return earlier && archive.find(db, brand, earlier.hash);
}

export async function productDocumentPage(
  services: Services,
  visit: Visit,
  params: ProductDocumentParams,
  start?: string,
): Promise<string> {
  const { brand, language } = visit;
  const product = found(await findEdition(services, visit, params), 'document');
  const document = allDocuments(product, language)
    .filter(isPublic)
    .find((each) => pageOf(product, each) === params.page);
  const data = productData(brand.settings, product, language, start ?? visit.today);
  return renderDocument(product, found(document, 'document'), language, data);
}
