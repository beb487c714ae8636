import type { ApiClient } from './api-client.ts';

export async function readDocument(owner: ApiClient, policyId: string, docId: string) {
  const { body } = await owner.get(`/api/documents/policy/${policyId}/${docId}`);
  const response = await fetch(body.location);
  if (!response.ok) throw new Error(`${docId} answered ${response.status}.`);
  return response.text();
}

/** The HTML of each of a policy's documents, by id. */
export async function readDocuments(owner: ApiClient, policyId: string) {
  const documents: Record<string, string> = {};
  for (const { docId } of (await owner.get(`/api/documents/policy/${policyId}`)).body) {
    documents[docId] = await readDocument(owner, policyId, docId);
  }
  return documents;
}

export function textOf(html: string) {
  return html.replace(/<head>.*<\/head>|<[^>]+>/gs, ' ').replace(/\s+/g, ' ');
}
