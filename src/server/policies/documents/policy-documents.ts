import { and, eq } from 'drizzle-orm';
import { wordsOf } from '#domain/product.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import type {
  DisclosedAnswer,
  DocumentLink,
  PolicyDocument,
  PolicyDocumentParams,
} from '#schemas/generated/api.ts';
import { themedPage } from '#server/catalogue/index.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  found,
  htmlTemplate,
  linkMinutes,
  readLink,
  signLink,
  wordsUnder,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { openInForce, openPolicy } from '../service.ts';
import { disclosuresOf, documentsInForce } from './in-force.ts';
import { documentBodies, policyDocuments } from './tables.ts';

const linkPurpose = 'document links';

interface DocumentKey {
  policyId: string;
  version: number;
  edition?: number;
  docId: string;
}

/** Their titles are in the language that the reader asks for, whichever they were issued in. */
export async function listPolicyDocuments(
  services: Services,
  caller: Caller,
  policyId: string,
  day?: LocalDate,
): Promise<PolicyDocument[]> {
  const open = await openPolicy(services, caller, policyId);
  const words = caller.languageWanted
    ? wordsOf(open.product, caller.language).product.documents
    : {};
  const documents = await documentsInForce(services.db, caller, open, day);
  return documents.map(
    ({ docId, contentType, title, summary, language, version, from, until }) => ({
      docId,
      contentType,
      title: words[docId]?.title ?? title,
      summary: words[docId]?.summary ?? summary,
      language,
      version,
      inForceFrom: from.toISOString(),
      inForceUntil: until.toISOString(),
    }),
  );
}

export async function linkToDocument(
  services: Services,
  caller: Caller,
  { policyId, docId }: PolicyDocumentParams,
  day?: LocalDate,
): Promise<DocumentLink> {
  const open = await openPolicy(services, caller, policyId);
  const documents = await documentsInForce(services.db, caller, open, day);
  const { version, edition } = found(
    documents.find((each) => each.docId === docId),
    'document',
  );
  const { keys } = services.signIn(caller.brand);
  const link = await signLink(keys, linkPurpose, { policyId, version, edition, docId });
  return { location: `${caller.origin}/api/documents/open?link=${link}` };
}

const deadLink = htmlTemplate(`<div style="padding:3rem 1rem">
<h1>{{ say.heading }}</h1>
<p>{{ say.text }}</p>
<p><a href="/">{{ home }}</a></p>
</div>`);

/** A person reads this, most often after reloading a tab that was left open. */
function deadLinkPage(visit: Visit, reason: 'expired' | 'invalid'): string {
  const key = `documents.link.${reason}`;
  const say = wordsUnder(visit, key, { minutes: linkMinutes });
  const html = deadLink({ say, home: visit.translate('documents.link.home') });
  return themedPage(visit, visit.translate(`${key}.heading`), html);
}

export async function followLink(
  { db, signIn }: Services,
  visit: Visit,
  link = '',
): Promise<{ status: 200 | 404 | 410; html: string }> {
  const key = await readLink<DocumentKey>(signIn(visit.brand).keys, linkPurpose, link);
  if (typeof key === 'string') {
    return { status: key === 'expired' ? 410 : 404, html: deadLinkPage(visit, key) };
  }
  const [body] = await db
    .select({ html: documentBodies.html })
    .from(policyDocuments)
    .innerJoin(documentBodies, eq(documentBodies.hash, policyDocuments.bodyHash))
    .where(
      and(
        eq(policyDocuments.policyId, key.policyId),
        eq(policyDocuments.version, key.version),
        eq(policyDocuments.edition, key.edition ?? 0),
        eq(policyDocuments.docId, key.docId),
      ),
    );
  return { status: 200, html: found(body, 'document').html };
}

/** The record of the version in force, less the answers that this caller may not see. */
export async function readDisclosures(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<DisclosedAnswer[]> {
  const { version } = await openInForce(services, caller, policyId);
  const answers = await disclosuresOf(services.db, version);
  return answers.filter(({ shownToCustomer }) => shownToCustomer || caller.viewer.admin);
}
