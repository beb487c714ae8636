import { apiClient, readExample } from './api-client.ts';

/** A client with a new key. `options` are those of POST /sandbox/keys. */
export async function newPartner(origin: string, scopes = ['quotes'], options = {}) {
  const { body } = await apiClient(origin).post('/sandbox/keys', { scopes, ...options });
  return apiClient(origin, body.key);
}

/** The answers of one of halden's examples, for cover from this day. */
export function exampleOn(startDate: string, name = 'standard') {
  return { ...readExample(name).answers, 'start-date': { startDate } };
}

export const tokenOf = (url: string) => new URL(url).hash.slice(1);
