import { inArray } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import { documentsFor } from '#domain/documents/catalogue.ts';
import { disclosureRecord } from '#domain/documents/disclosure-record.ts';
import type { AnsweredTerms, Witness } from '#domain/documents/disclosure-record.ts';
import { policyData, type Issue } from '#domain/documents/policy-data.ts';
import { productData } from '#domain/documents/product-data.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { visitor, type Product } from '#domain/product.ts';
import type { AnswerRecord } from '#domain/proposal/state/proposal.ts';
import { renewalAuthor } from '#domain/renewal/next-term.ts';
import { findUser, inCustomersLanguage, users } from '#server/identity/index.ts';
import type { Database, Services, Visit } from '#server/platform/index.ts';
import { backBookAuthor, partnerAuthor } from '#server/quotes/index.ts';
import type { OpenPolicy } from '../service.ts';
import { readStanding } from '../standing.ts';
import { renderDocument } from './product-documents.ts';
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
      if (id.startsWith(partnerAuthor)) return 'PARTNER';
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
  open: OpenPolicy,
  terms: AnsweredTerms | null,
): Promise<object> {
  const { policy, version, product } = open;
  const { state } = version;
  const visit = await inCustomersLanguage(cause, () => findUser(tx, cause.brand.id, policy.userId));
  const key = { policyId: policy.policyId, version: version.number };

  const records = [...Object.values(state.records), ...(terms ? [terms] : [])];
  const witness = await witnessOf(services, tx, visit, policy.userId, records);
  const disclosures = disclosureRecord(product, state, terms ?? undefined, witness);
  await tx.insert(disclosureRecords).values({ ...key, answers: disclosures });

  const { cover } = await readStanding(tx, visit, open);
  const issue = { policy, cover, version, disclosures };
  // A cancellation starts no cover. It shortens that of the versions before it, which are reissued.
  if (!policy.terminatedAt) await storeEdition(tx, visit, product, issue, 0);
  return dataFor(visit, product, issue).own;
}

function dataFor(visit: Visit, product: Product, issue: Issue): Record<'general' | 'own', object> {
  const general = productData(
    visit.brand.settings,
    product,
    visit.language,
    startDateOf(product, issue.version.state),
  );
  return {
    general,
    own: { ...general, ...policyData(product, issue, { ...visit, viewer: visitor }) },
  };
}

/** Renders a version's documents in the visit's language. An edition that is there already stands. */
export async function storeEdition(
  tx: Database,
  visit: Visit,
  product: Product,
  issue: Issue,
  edition: number,
): Promise<void> {
  const { language } = visit;
  const { policy, version } = issue;
  const { general, own } = dataFor(visit, product, issue);
  const cover = { endsAt: issue.cover.endsAt, renews: issue.cover.renews };
  const key = { policyId: policy.policyId, version: version.number, edition, cover };
  const issued = documentsFor(product, version.state, language).map((document, position) => {
    const { docId, contentType, title, summary } = document;
    const data = contentType === 'policy' ? own : general;
    const html = renderDocument(product, document, language, data);
    const body = { hash: contentHash(html), html };
    const about = { docId, position, contentType, title, summary, language };
    return { body, row: { ...key, ...about, bodyHash: body.hash } };
  });
  if (issued.length === 0) return;
  await tx
    .insert(documentBodies)
    .values(issued.map(({ body }) => body))
    .onConflictDoNothing();
  await tx
    .insert(policyDocuments)
    .values(issued.map(({ row }) => row))
    .onConflictDoNothing();
}
