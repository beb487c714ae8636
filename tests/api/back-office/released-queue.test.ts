// The first release's export, as it would be with a failed check, a stuck payment and a stuck refund.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { knownPermissions } from '#domain/permissions.ts';
import { linesOf, restore, unusedDatabase } from '../../support/backup.ts';
import { startTestServer } from '../server.ts';

function withWaitingWork() {
  const lines = linesOf(packagePath('tests/fixtures/export-1.gz')).map((line) => JSON.parse(line));
  const headOf = (name: string) => lines.findIndex(({ table }) => table === `public.${name}`);
  const cell = (name: string, row: number, column: string) =>
    lines[headOf(name) + row][lines[headOf(name)].columns.indexOf(column)];
  const set = (name: string, row: number, values: object) => {
    for (const [column, value] of Object.entries(values))
      lines[headOf(name) + row][lines[headOf(name)].columns.indexOf(column)] = value;
  };
  // The first quote was bought, so only the second's check waits.
  const checks = cell('proposals', 1, 'checks').replaceAll('"CLEAR"', '"CONSIDER"');
  for (const row of [1, 2]) set('proposals', row, { checks });
  set('payments', 2, { status: 'PENDING', provider_id: null, created_at: '2020-01-02' });
  lines.splice(
    headOf('refunds') + 1,
    0,
    lines[headOf('refunds')].columns.map(() => null),
  );
  set('refunds', 1, {
    id: 'refund',
    account_id: cell('payments', 1, 'account_id'),
    payment_id: cell('payments', 1, 'id'),
    provider_payment_id: cell('payments', 1, 'provider_id'),
    source: 'STRIPE',
    amount: '500',
    status: 'PENDING',
    created_at: '2020-01-01',
  });
  lines.at(-1).rows += 1;
  return gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

test('what was waiting before the upgrade is in the queue, and opens', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'coverform-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'export.gz'), withWaitingWork());
  await restore(await unusedDatabase(), join(folder, 'export.gz'));
  const server = await startTestServer({ keepData: true });
  onTestFinished(() => server.close());

  const jo = await server.user('jo@example.com', knownPermissions([]));
  const { body: items } = await jo.get('/api/admin/work');
  expect(items).toMatchObject([
    { kind: 'refund-stuck', reference: 'HAL10000001', amount: 500 },
    { kind: 'payment-stuck', reference: 'HAL10000001', amount: 9452 },
    { kind: 'document-to-review', reference: 'HAL10000001' },
    { kind: 'check-to-review', reference: 'G4FT-KM6W' },
  ]);
  for (const { itemId } of items)
    expect((await jo.get(`/api/admin/work/${itemId}`)).body.outcomes).not.toHaveLength(0);
}, 120_000);
