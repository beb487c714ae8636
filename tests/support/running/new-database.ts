import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** The address of an empty database on the server that TEST_DATABASE_URL names. */
export async function newDatabase() {
  const server = process.env.TEST_DATABASE_URL!;
  const url = new URL(server);
  url.pathname = `coverform_${randomUUID().slice(0, 8)}`;
  const admin = new pg.Client(server);
  await admin.connect();
  await admin.query(`create database ${url.pathname.slice(1)}`);
  await admin.end();
  return url.href;
}
