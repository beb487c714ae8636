import type { FastifyRequest } from 'fastify';
import { ApiProblem } from '../http/problem.ts';
import { safeFileName } from './file-name.ts';
import { tooLarge } from './inspect.ts';

export interface SentFile {
  fileName: string;
  content: Buffer;
}

// For the part's headers and the few fields beside it.
const envelopeBytes = 100_000;

function notOneFile(): ApiProblem {
  return new ApiProblem(400, 'one-file-expected', 'Send one file, as multipart/form-data.');
}

/** The request's one file. No more than `maxSize` bytes of it are ever held. */
export async function readFile(request: FastifyRequest, maxSize: number): Promise<SentFile> {
  if (Number(request.headers['content-length']) > maxSize + envelopeBytes) throw tooLarge(maxSize);
  const limits = { fileSize: maxSize, files: 1, fields: 5, fieldSize: 1000 };
  let sent: SentFile | undefined;
  try {
    for await (const part of request.files({ limits })) {
      sent = { fileName: safeFileName(part.filename), content: await part.toBuffer() };
    }
  } catch (error) {
    const { RequestFileTooLargeError } = request.server.multipartErrors;
    throw error instanceof RequestFileTooLargeError ? tooLarge(maxSize) : notOneFile();
  }
  if (sent) return sent;
  throw notOneFile();
}
