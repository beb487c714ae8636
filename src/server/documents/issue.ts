import { inArray } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import { documentsFor } from '#domain/documents/catalogue.ts';
import { disclosureRecord } from '#domain/documents/disclosure-record.ts';
import type { AnsweredTerms, Witness } from '#domain/documents/disclosure-record.ts';
import { policyData } from '#domain/documents/policy-data.ts';
import { productData } from '#domain/documents/product-data.ts';
import { visitor, type Product } from '#domain/product.ts';
import type { AnswerRecord } from '#domain/proposal/proposal.ts';
import { renewalAuthor } from '#domain/renewal/next-term.ts';
import { backBookAuthor } from '../back-books/prefill.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import type { OpenPolicy } from '../policies/service.ts';
import type { Services } from '../services.ts';
import { inCustomersLanguage } from '../users/language.ts';
import { users } from '../users/tables.ts';
import { findUser } from '../users/users.ts';
import { renderDocument } from './render.ts';
import { disclosureRecords, documentBodies, policyDocuments } from './tables.ts';

async function witnessOf(
  { archive }: Services,
  tx: Database,
  { brand, language }: Visit,
  ownerId: string,
  records: readonly AnswerRecord[],
): Promise<Witness> {
  const products = new Map<string, Product>();
  for (const hash of new Set(records.map(({ configHash }) => configHash))) {
    const product = await archive.find(tx, brand, hash);
    if (product) products.set(hash, product);
  }
  const ids = [...new Set(records.map(({ by }) => by))];
  const signedIn = await tx.select({ id: users.id }).from(users).where(inArray(users.id, ids));
  return {
    language,
    products,
    translator: (wanted) => brand.language([wanted]).translate,
    roleOf: (id) => {
      if (id === ownerId) return 'POLICYHOLDER';
      if (id.startsWith(backBookAuthor) || id === renewalAuthor) return 'BACK_BOOK';
      return signedIn.some((user) => user.id === id) ? 'OTHER_USER' : 'VISITOR';
    },
  };
}

/**
 * Freezes a version's disclosure record and documents, in the transaction that stored it. `terms`
 * are those accepted for it. Gives the data that filled them, for the e-mail that announces it.
 */
export async function issueDocuments(
  services: Services,
  tx: Database,
  cause: Visit,
  { policy, version, product }: OpenPolicy,
  terms: AnsweredTerms | null,
): Promise<object> {
  const { state } = version;
  const visit = await inCustomersLanguage(cause, () => findUser(tx, cause.brand.id, policy.userId));
  const { brand, language } = visit;
  const key = { policyId: policy.policyId, version: version.number };

  const records = [...Object.values(state.records), ...(terms ? [terms] : [])];
  const witness = await witnessOf(services, tx, visit, policy.userId, records);
  const disclosures = disclosureRecord(product, state, terms ?? undefined, witness);
  await tx.insert(disclosureRecords).values({ ...key, answers: disclosures });

  const general = productData(brand.settings, product, language);
  const own = {
    ...general,
    ...policyData(product, { policy, version, disclosures }, { ...visit, viewer: visitor }),
  };
  // Cover that never ran has no certificate to show.
  if (policy.ending === 'NTU' || policy.ending === 'VOIDED') return own;
  const issued = documentsFor(product, state, language).map((document, position) => {
    const { docId, contentType, title, summary } = document;
    const data = contentType === 'policy' ? own : general;
    const html = renderDocument(product, document, language, data);
    const body = { hash: contentHash(html), html };
    const about = { docId, position, contentType, title, summary, language };
    return { body, row: { ...key, ...about, bodyHash: body.hash } };
  });
  if (issued.length === 0) return own;
  await tx
    .insert(documentBodies)
    .values(issued.map(({ body }) => body))
    .onConflictDoNothing();
  await tx.insert(policyDocuments).values(issued.map(({ row }) => row));
  return own;
}
