import fastifyCompress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';

/**
 * A route's option, for large replies that hold nothing personal. The length of a compressed
 * reply can give away what is in it.
 */
export const compress = {};

export async function allowCompression(app: FastifyInstance): Promise<void> {
  await app.register(fastifyCompress, { global: false, encodings: ['br', 'gzip'] });
}
