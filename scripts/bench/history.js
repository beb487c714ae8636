import assert from 'node:assert/strict';
import { bookOf } from './book.js';
import { interleaved, millisecondsOf } from './sampling.js';
import { startServer } from './servers.js';

const customers = 100;

async function loaderOf(size) {
  const { database, holder } = await bookOf(size);
  const server = await startServer(database);
  const callers = [];
  // Spread through the whole book.
  for (let copy = 1; copy < size; copy += size / customers) {
    const { email, policyId } = holder(copy);
    const { accessToken } = await server.call('POST', '/sandbox/users', { body: { email } });
    callers.push({ policyId, token: accessToken });
  }
  const loadAll = async () => {
    for (const { policyId, token } of callers) {
      const policy = await server.call('GET', `/api/policies/${policyId}`, { token });
      assert.equal(policy.policyId, policyId);
      await server.send('GET', `/api/policies/${policyId}/history`, { token });
    }
  };
  return { server, measure: async () => (await millisecondsOf(loadAll)) / customers };
}

export async function historyGrowth() {
  const [large, small] = [await loaderOf(100_000), await loaderOf(1000)];
  const result = await interleaved(7, { ours: large.measure, baseline: small.measure });
  await Promise.all([large.server.stop(), small.server.stop()]);
  return result;
}
