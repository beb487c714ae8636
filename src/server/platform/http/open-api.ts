import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { isRecord } from '#foundation/data.ts';
import { shape } from './api.ts';

const problemReply = {
  description: 'A problem document',
  content: { 'application/problem+json': { schema: shape('ProblemDocument') } },
};

const writeHeaders = {
  type: 'object',
  properties: {
    'Idempotency-Key': {
      type: 'string',
      maxLength: 255,
      description: 'A repeat with the same key has no effect, and gets the first reply',
    },
  },
};

/** Builds /api/openapi.json from the routes' own schemas and access rules. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Coverform', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    refResolver: { buildLocalReference: ({ $id }) => (typeof $id === 'string' ? $id : '') },
    transform: ({ schema, url, route }) => {
      const { access, scope, permission, blockedForAdmins } = route.config ?? {};
      const replies = isRecord(schema?.response) ? schema.response : {};
      const described = {
        ...schema,
        ...(route.method !== 'GET' && { headers: writeHeaders }),
        hide: !url.startsWith('/api/'),
        response: { ...replies, default: problemReply },
        security: access === 'anyone' ? [] : [{ bearer: [] }],
        'x-access': access,
        ...(scope && { 'x-scope': scope }),
        ...(permission && { 'x-permission': permission }),
        ...(blockedForAdmins && { 'x-blocked-for-admins': true }),
      };
      return { url, schema: described };
    },
  });
}
