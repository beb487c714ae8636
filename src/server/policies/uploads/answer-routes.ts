import multipart from '@fastify/multipart';
import type { Caller } from '#server/identity/index.ts';
import {
  fileOf,
  listOf,
  sendFile,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
import {
  keepAnswerFile,
  listAnswerFiles,
  readAnswerFile,
  type FileHolder,
} from '#server/quotes/index.ts';
import { versionsOf } from '../queries.ts';
import { openPolicy } from '../service.ts';
import type { PolicyRow } from '../tables.ts';
import { requireLive } from './types.ts';

/** A file that a change has replaced is still what was declared until then. */
async function holderOf(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<FileHolder & { policy: PolicyRow }> {
  const { policy, product } = await openPolicy(services, caller, policyId);
  const states = (await versionsOf(services.db, policyId)).map(({ state }) => state);
  return { policy, proposalCode: policy.proposalCode, product, states };
}

export function policyFileRoutes(parent: Api, services: Services): void {
  const { db } = services;
  const config = { access: 'user' } as const;
  parent.register(async (api: Api) => {
    await api.register(multipart);

    api.post(
      '/policies/:policyId/files',
      {
        config: { ...config, rate: 'files' },
        schema: {
          summary:
            'Keep one file, sent as multipart/form-data, to be saved as an answer of a policy',
          params: shape('PolicyParams'),
          querystring: shape('FileQuery'),
          response: { 200: shape('FileAnswer') },
        },
      },
      async (request) => {
        const { caller, params, query } = request;
        const holder = await holderOf(services, caller, params.policyId);
        requireLive(holder.policy, caller.now);
        return keepAnswerFile(db, holder, request, query.question);
      },
    );

    api.get(
      '/policies/:policyId/files',
      {
        config,
        schema: {
          summary: 'The files that are answers of a policy',
          params: shape('PolicyParams'),
          response: { 200: listOf(shape('AnsweredFile')) },
        },
      },
      async ({ caller, params }) =>
        listAnswerFiles(await holderOf(services, caller, params.policyId), caller),
    );

    api.get(
      '/policies/:policyId/files/:fileId',
      {
        config,
        schema: {
          summary: 'One file of a policy, as an attachment',
          params: shape('PolicyFileParams'),
          response: { 200: fileOf<Buffer>('*/*') },
        },
      },
      async ({ caller, params }, reply) => {
        const holder = await holderOf(services, caller, params.policyId);
        return sendFile(reply, await readAnswerFile(db, holder, caller, params.fileId));
      },
    );
  });
}
