import { apiClient } from './api-client.ts';

/** A client with a new key. `options` are those of POST /sandbox/keys. */
export async function newPartner(origin: string, scopes = ['quotes'], options = {}) {
  const { body } = await apiClient(origin).post('/sandbox/keys', { scopes, ...options });
  return apiClient(origin, body.key);
}
