import { hash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartupError } from '../startup-error.ts';

export class FolderInUse extends StartupError {}

// The lock is a listening socket, not a file, so that it goes with its process however that ends.
function lockAddress(folder: string): string {
  const name = `coverform-${hash('sha256', folder).slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}

async function tryListening(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(address);
  return once(server, 'listening').then(
    () => server.unref(),
    () => undefined,
  );
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  const answered = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}

/** Takes the folder for this process alone, and gives a way to let it go. */
export async function lockFolder(folder: string): Promise<() => void> {
  const address = lockAddress(await realpath(folder));
  let server = await tryListening(address);
  // Where the socket is a file, a killed process leaves it behind.
  if (!server && address.startsWith('/') && !(await isAnswered(address))) {
    await rm(address, { force: true });
    server = await tryListening(address);
  }
  if (server) return () => void server.close();
  throw new FolderInUse(
    `The embedded database in ${folder} is already in use by another process. ` +
      'Stop that one, choose another folder with COVERFORM_DATA, or share PostgreSQL with DATABASE_URL.',
  );
}
