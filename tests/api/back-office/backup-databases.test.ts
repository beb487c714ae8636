// What `export` and `import` do to a PostgreSQL database that is not simply ours to write to.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { migrations } from '#server/platform/db/database.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { linesOf } from '../../support/backup.ts';
import { newDatabase } from '../../support/running/new-database.ts';
import { runCommand } from '../../support/running/run-command.ts';

const released = packagePath('tests/fixtures/export-1.gz');
const newFile = () => join(mkdtempSync(join(tmpdir(), 'backups-')), 'export.gz');

async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

async function tablesIn(url: string) {
  const text = `select schemaname || '.' || tablename as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') order by 1`;
  return (await query(url, text)).rows.map(({ name }) => name);
}

async function asNewRole(url: string, membership = '') {
  const role = `reader_${randomUUID().slice(0, 8)}`;
  await query(url, `create role ${role} login password 'reader' ${membership}`);
  return Object.assign(new URL(url), { username: role, password: 'reader' }).href;
}

function expectRefusal({ status, stderr }, words: string) {
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
  expect(stderr).not.toContain('    at ');
}

describe.runIf(process.env.TEST_DATABASE_URL)('on PostgreSQL', () => {
  test("another program's database is named as such, and left alone", async () => {
    const DATABASE_URL = await newDatabase();
    const file = newFile();
    expectRefusal(runCommand(['export', file], { DATABASE_URL }), 'is empty');
    await query(DATABASE_URL, 'create table recipes (name text)');
    expectRefusal(runCommand(['export', file], { DATABASE_URL }), "another program's");
    expectRefusal(runCommand(['import', released], { DATABASE_URL }), "another program's");
    expect(await tablesIn(DATABASE_URL)).toEqual(['public.recipes']);
    expect(existsSync(file)).toBe(false);
  });

  test("an import does not drop another program's table from beside ours", async () => {
    const DATABASE_URL = await newDatabase();
    await (await openPostgres(DATABASE_URL)).close();
    await query(DATABASE_URL, 'create table recipes (name text)');
    expectRefusal(runCommand(['import', released], { DATABASE_URL }), 'public.recipes');
    expect(await tablesIn(DATABASE_URL)).toContain('public.recipes');
  });

  test("an earlier release's database is exported as it is, by a role that can only read", async () => {
    const url = await newDatabase();
    const first = readMigrationFiles(migrations).slice(0, 2);
    const journal = first.map(({ hash, folderMillis }) => `('${hash}', ${folderMillis})`);
    await query(url, first.flatMap((migration) => migration.sql).join(';'));
    await query(
      url,
      `create schema drizzle; create table drizzle.__drizzle_migrations (hash text, created_at bigint);
      insert into drizzle.__drizzle_migrations values ${journal.join(', ')}`,
    );
    const [before, file] = [await tablesIn(url), newFile()];

    const stranger = { DATABASE_URL: await asNewRole(url) };
    expectRefusal(runCommand(['export', file], stranger), 'pg_read_all_data');
    const reader = { DATABASE_URL: await asNewRole(url, 'in role pg_read_all_data') };
    expect(runCommand(['export', file], reader).status).toBe(0);
    expect(JSON.parse(linesOf(file)[0]).migrations).toBe(2);
    expect(runCommand(['export', file], { DATABASE_URL: url }).status).toBe(0);
    expect(await tablesIn(url)).toEqual(before);
  });
});
