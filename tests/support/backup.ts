import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { prepareRecords } from '#sandbox/records.ts';
import { allJobs } from '#server/app/index.ts';
import { importDatabase } from '#server/back-office/backup/import.ts';
import { openJobQueue } from '#server/platform/jobs/queue.ts';
import { startTestServer } from '../api/server.ts';

export const linesOf = (file: string) =>
  gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');

/** The worker's database as a first start leaves it, with no server running on it. */
export async function unusedDatabase() {
  const server = await startTestServer();
  await server.close();
  return server.connection;
}

export async function restore(connection, file: string) {
  const jobs = await openJobQueue(connection, allJobs);
  try {
    return await importDatabase({ db: connection.db, jobs, prepare: prepareRecords }, file);
  } finally {
    await jobs.stop();
  }
}
