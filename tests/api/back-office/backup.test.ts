import { existsSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { exportDatabase } from '#server/back-office/backup/export.ts';
import { keyedWrites } from '#server/platform/idempotency/tables.ts';
import { watchAttempt } from '#server/money/card-attempts/watch.ts';
import { apiClient } from '../../support/api-client.ts';
import { linesOf, restore, unusedDatabase } from '../../support/backup.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { policyholder } from '../../support/policy.ts';
import { runCommand } from '../../support/running/run-command.ts';
import { acceptedFiles } from '../../support/sample-files.ts';
import { startTestServer } from '../server.ts';

const folder = mkdtempSync(join(tmpdir(), 'backups-'));
const original = join(folder, 'original.gz');
let sold;

function fileOf(content: Buffer | string[]) {
  const file = join(mkdtempSync(join(folder, 'case-')), 'export.gz');
  writeFileSync(file, Array.isArray(content) ? gzipSync(content.join('\n')) : content);
  return file;
}
const edited = (from: string | RegExp, to: string) =>
  fileOf(linesOf(original).map((line) => line.replace(from, to)));

/** Without the jobs, whose times move, and the sequences, which no transaction rolls back. */
async function contents({ db }) {
  const file = fileOf([]);
  await exportDatabase(db, file);
  return linesOf(file).filter((line) => !/"(startAfter|sequence)" ?:/.test(line));
}

beforeAll(async () => {
  const server = await startTestServer();
  const { client, policyId, policyNumber, read } = await policyholder(server.url);
  const form = new FormData();
  form.append('file', new File([new Uint8Array(acceptedFiles.png)], 'trwydded-ŵ.png'));
  const headers = { authorization: `Bearer ${client.token}` };
  const stage = `${server.url}/api/documents/upload/stage/${policyId}`;
  expect((await fetch(stage, { method: 'POST', headers, body: form })).ok).toBe(true);
  await server.services.jobs.finish();
  await server.services.jobs.add(server.db, watchAttempt, { reference: 'still-open' }, 3600);
  const policy = await read();
  await server.close();
  sold = { policyId, policyNumber, policy, rows: await exportDatabase(server.db, original) };
});

test('an export restores every row, the waiting jobs and the next policy number', async () => {
  const connection = await unusedDatabase();
  expect(await restore(connection, original)).toBe(sold.rows);
  const again = fileOf([]);
  await exportDatabase(connection.db, again);
  const timeless = (file) =>
    linesOf(file)
      .map((line) => line.replace(/"startAfter".*/, ''))
      .sort();
  expect(timeless(again)).toEqual(timeless(original));
  expect(linesOf(again).join()).toContain('still-open');
  expect(linesOf(again).join()).toContain(acceptedFiles.png.toString('hex'));
  expect(statSync(original).mode & 0o077).toBe(0);

  const server = await startTestServer({ keepData: true });
  const owner = apiClient(server.url, (await server.user('sam.tarrow@example.com')).token);
  expect((await owner.get(`/api/policies/${sold.policyId}`)).body).toEqual(sold.policy);
  const next = await policyholder(server.url, undefined, { email: 'next@example.com' });
  const digits = (number: string) => Number(number.replace(/\D/g, ''));
  expect(digits(next.policyNumber)).toBe(digits(sold.policyNumber) + 1);
  await server.close();

  await expect(restore(connection, original)).rejects.toThrow('already holds customers');
});

test('an export from before a migration is loaded and then migrated', async () => {
  const connection = await unusedDatabase();
  await restore(connection, packagePath('tests/fixtures/export-1.gz'));
  expect(await connection.db.$count(keyedWrites)).toBe(0);
  await expect(connection.db.execute(sql`delete from policy_versions`)).rejects.toMatchObject({
    cause: { message: 'policy_versions is append-only' },
  });
});

describe('a file that cannot be imported changes nothing', () => {
  let connection;
  let before;
  beforeAll(async () => {
    connection = await unusedDatabase();
    before = await contents(connection);
  });
  const bytes = () => readFileSync(original);
  const without = (unwanted) => fileOf(linesOf(original).filter((line) => !unwanted(line)));

  test.each([
    ['cut in half', () => fileOf(bytes().subarray(0, bytes().length / 2)), 'ends too early'],
    ['short of its checksum', () => fileOf(bytes().subarray(0, -4)), 'ends too early'],
    ['short of its last line', () => fileOf(linesOf(original).slice(0, -1)), 'ends too early'],
    ['short of a row', () => without((line) => line.includes('trwydded')), 'should have'],
    ['with a changed byte', () => fileOf(bytes().fill('x', 9000, 9004)), /damaged|not a file/],
    ['not compressed', () => fileOf(Buffer.from('name,age\n')), 'not a file written by'],
    ['unpacked', () => fileOf(Buffer.from(linesOf(original).join('\n'))), 'has been unpacked'],
    ['with a broken line', () => fileOf(linesOf(original).with(2, '[')), 'damaged after line 2'],
    ['broken after a blank', () => fileOf(linesOf(original).with(2, ' \n[')), 'after line 3'],
    ["another program's", () => fileOf(['{"version":1}']), 'not a file written by'],
    ['from a later release', () => edited('"version":1', '"version":2'), 'later release'],
    ['with a strange column', () => edited('"policy_number"', '"x); --"'), 'has no column x); --'],
    ['from the other mode', () => edited('["mode","sandbox"]', '["mode","live"]'), 'live mode'],
  ])('%s', async (_, make, words) => {
    await expect(restore(connection, make())).rejects.toThrow(words);
    expect(await contents(connection)).toEqual(before);
  });
});

test('the commands report what they did, or why they did not', async () => {
  const absent = join(folder, 'absent');
  const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
  expect(runCommand(['export', 'out.gz'], { COVERFORM_DATA: absent })).toEqual(
    refusal('There is no database'),
  );
  expect(runCommand(['import', fileOf(Buffer.alloc(0))], { COVERFORM_DATA: absent })).toEqual(
    refusal('Nothing was changed'),
  );
  expect(existsSync(absent)).toBe(false);

  const settings = { COVERFORM_DATA: await dataFolder() };
  expect(runCommand(['import', original], settings).stdout).toContain(`Imported ${sold.rows} rows`);
  expect(runCommand(['export', fileOf([])], settings).stdout).toContain(
    `Exported ${sold.rows} rows`,
  );
});
