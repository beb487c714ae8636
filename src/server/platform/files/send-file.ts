import { create as contentDisposition } from 'content-disposition';

export interface KeptFile {
  fileName: string;
  mediaType: string;
  content: Uint8Array;
}

/** As an attachment, so that nothing a customer sent is ever opened as one of our pages. */
export function sendFile(
  reply: { headers(values: Record<string, string>): unknown },
  { fileName, mediaType, content }: KeptFile,
): Buffer {
  const fallback = fileName.replace(/[^ -~]/gu, '_');
  reply.headers({
    'content-type': mediaType,
    'content-disposition': contentDisposition(fileName, { fallback }),
  });
  return Buffer.from(content);
}
