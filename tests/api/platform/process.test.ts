import { expect, onTestFinished, test } from 'vitest';
import { apiClient, newVisitor, pricedProposal } from '../../support/api-client.ts';
import { configFolder } from '../../support/config-folder.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { spawnServer } from '../../support/running/server-process.ts';

async function serve(settings) {
  const server = await spawnServer(settings);
  onTestFinished(() => server.stop());
  return server;
}

test('a quote outlives a killed server, whose database no second process may share', async () => {
  const settings = { COVERFORM_DATA: await dataFolder() };
  const first = await serve(settings);
  const sam = await newVisitor(first.url);
  const proposal = await pricedProposal(sam);
  await expect(serve(settings)).rejects.toThrow(/Exit code 1\n.*already in use by another process/);
  await first.stop('SIGKILL');

  const again = apiClient((await serve(settings)).url, sam.token);
  expect((await again.get('/healthz')).status).toBe(200);
  expect((await again.get(proposal.path)).body).toMatchObject({
    status: 'QUOTE',
    quote: proposal.first.quote,
  });
});

test('a broken configuration stops the server with the place and a suggestion', async () => {
  const inputs = [{ name: 'occupation', conditional: { input: 'employmentStatu', equals: 'FT' } }];
  const COVERFORM_CONFIG = configFolder({ 'halden/sections/about-you.json': { inputs } });
  await expect(serve({ COVERFORM_CONFIG })).rejects.toThrow(
    /Exit code 1\n.*about-you\.json:6:\d+ {2}error {2}unknown-input\n.*Did you mean "employmentStatus"\?/,
  );
});

test('live mode names every setting that it lacks', async () => {
  await expect(serve({ COVERFORM_MODE: 'live', PORT: 'eighty' })).rejects.toThrow(
    /PORT is "eighty".*DATABASE_URL must be set.*LOQATE_API_KEY must be set/s,
  );
});
