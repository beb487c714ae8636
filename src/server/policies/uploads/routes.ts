import multipart from '@fastify/multipart';
import {
  confirmAccepted,
  fileOf,
  listOf,
  noContent,
  readFile,
  sendFile,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
import { openPolicy } from '../service.ts';
import { listUploads, readUpload } from './queries.ts';
import { commitFiles, stageFile, unstageFile } from './staging.ts';
import { typesFor } from './types.ts';

const config = { access: 'user' } as const;

async function stagingRoutes(api: Api, services: Services): Promise<void> {
  await api.register(multipart);

  api.post(
    '/:policyId',
    {
      config,
      schema: {
        summary: 'Hold one file, sent as multipart/form-data, until it is committed',
        params: shape('PolicyParams'),
        querystring: shape('StageQuery'),
        response: { 200: shape('StagedFile') },
      },
    },
    async (request) => {
      const { caller, params, query } = request;
      const { policy } = await openPolicy(services, caller, params.policyId);
      const types = typesFor(caller, policy, query.purpose);
      const file = await readFile(request, Math.max(...types.map(({ maxSize }) => maxSize)));
      confirmAccepted(types, { fileName: file.fileName, size: file.content.length });
      return stageFile(services, caller, policy.policyId, file);
    },
  );

  api.delete(
    '/:policyId/:fileName',
    {
      config,
      schema: {
        summary: 'Discard a staged file',
        params: shape('StagedFileParams'),
        response: { 204: noContent },
      },
    },
    ({ caller, params }) => unstageFile(services, caller, params),
  );
}

export function uploadRoutes(api: Api, services: Services): void {
  api.register((scope: Api) => stagingRoutes(scope, services), {
    prefix: '/documents/upload/stage',
  });

  api.post(
    '/documents/upload/commit/:policyId',
    {
      config,
      schema: {
        summary: 'Send staged files to the insurer',
        params: shape('PolicyParams'),
        body: shape('UploadRequest'),
        response: { 204: noContent },
      },
    },
    ({ caller, params, body }) => commitFiles(services, caller, params.policyId, body),
  );

  api.get(
    '/policies/:policyId/uploads',
    {
      config,
      schema: {
        summary: 'The files sent for a policy, newest first',
        params: shape('PolicyParams'),
        response: { 200: listOf(shape('Upload')) },
      },
    },
    async ({ caller, params }) => {
      await openPolicy(services, caller, params.policyId);
      return listUploads(services.db, params.policyId);
    },
  );

  api.get(
    '/policies/:policyId/uploads/:uploadId',
    {
      config,
      schema: {
        summary: 'One file, as an attachment',
        params: shape('UploadParams'),
        response: { 200: fileOf<Buffer>('*/*') },
      },
    },
    async ({ caller, params }, reply) => {
      await openPolicy(services, caller, params.policyId);
      return sendFile(reply, await readUpload(services.db, params));
    },
  );
}
