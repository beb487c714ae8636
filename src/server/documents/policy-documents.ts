import { and, eq } from 'drizzle-orm';
import type { DisclosedAnswer, DocumentLink, PolicyDocument } from '#schemas/generated/api.ts';
import type { PolicyDocumentParams } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import { found, notFound } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import { escapeHtml } from '../pages/html.ts';
import { themedPage } from '../pages/themed-page.ts';
import { openInForce } from '../policies/service.ts';
import type { VersionRow } from '../policies/tables.ts';
import type { Services } from '../services.ts';
import { linkMinutes, readLink, signLink } from './links.ts';
import { disclosureRecords, documentBodies, policyDocuments } from './tables.ts';

function documentsOf(db: Database, { policyId, number }: VersionRow): Promise<PolicyDocument[]> {
  const { docId, contentType, title, summary, language, position } = policyDocuments;
  return db
    .select({ docId, contentType, title, summary, language })
    .from(policyDocuments)
    .where(and(eq(policyDocuments.policyId, policyId), eq(policyDocuments.version, number)))
    .orderBy(position);
}

export async function listPolicyDocuments(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<PolicyDocument[]> {
  const { version } = await openInForce(services, caller, policyId);
  return documentsOf(services.db, version);
}

export async function linkToDocument(
  services: Services,
  caller: Caller,
  { policyId, docId }: PolicyDocumentParams,
): Promise<DocumentLink> {
  const { version } = await openInForce(services, caller, policyId);
  const documents = await documentsOf(services.db, version);
  if (!documents.some((document) => document.docId === docId)) throw notFound('document');
  const { keys } = services.signIn(caller.brand);
  const link = await signLink(keys, { policyId, version: version.number, docId });
  return { location: `${caller.origin}/api/documents/open?link=${link}` };
}

/** A person reads this, most often after reloading a tab that was left open. */
function deadLinkPage(visit: Visit, reason: 'expired' | 'invalid'): string {
  const say = (key: string): string =>
    visit.translate(`documents.link.${key}`, { minutes: linkMinutes });
  const heading = say(`${reason}.heading`);
  const html = `<div style="padding:3rem 1rem">
<h1>${escapeHtml(heading)}</h1>
<p>${escapeHtml(say(`${reason}.text`))}</p>
<p><a href="/">${escapeHtml(say('home'))}</a></p>
</div>`;
  return themedPage(visit, heading, html);
}

export async function followLink(
  { db, signIn }: Services,
  visit: Visit,
  link = '',
): Promise<{ status: 200 | 404 | 410; html: string }> {
  const key = await readLink(signIn(visit.brand).keys, link);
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
        eq(policyDocuments.docId, key.docId),
      ),
    );
  return { status: 200, html: found(body, 'document').html };
}

/** The latest version's record, less the answers that this caller may not see. */
export async function readDisclosures(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<DisclosedAnswer[]> {
  const { version } = await openInForce(services, caller, policyId);
  const [record] = await services.db
    .select()
    .from(disclosureRecords)
    .where(
      and(eq(disclosureRecords.policyId, policyId), eq(disclosureRecords.version, version.number)),
    );
  const { answers } = found(record, 'disclosure record');
  return answers.filter(({ shownToCustomer }) => shownToCustomer || caller.viewer.admin);
}
