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
import { openProposal } from '../proposals/open-proposal.ts';
import { refuseIfBought } from '../proposals/service.ts';
import { keepAnswerFile, listAnswerFiles, readAnswerFile, type FileHolder } from './service.ts';

async function holderOf(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<FileHolder> {
  const { row, product } = await openProposal(services, caller, proposalCode);
  return { proposalCode, product, states: [row.state] };
}

export function proposalFileRoutes(parent: Api, services: Services): void {
  const { db } = services;
  const config = { access: 'session' } as const;
  parent.register(async (api: Api) => {
    await api.register(multipart);

    api.post(
      '/proposals/:proposalCode/files',
      {
        config: { ...config, rate: 'files' },
        schema: {
          summary:
            'Keep one file, sent as multipart/form-data, to be saved as an answer of a proposal',
          params: shape('ProposalParams'),
          querystring: shape('FileQuery'),
          response: { 200: shape('FileAnswer') },
        },
      },
      async (request) => {
        const { caller, params, query } = request;
        const holder = await holderOf(services, caller, params.proposalCode);
        for (const state of holder.states) refuseIfBought({ state });
        return keepAnswerFile(db, holder, request, query.question);
      },
    );

    api.get(
      '/proposals/:proposalCode/files',
      {
        config,
        schema: {
          summary: 'The files that are answers of a proposal',
          params: shape('ProposalParams'),
          response: { 200: listOf(shape('AnsweredFile')) },
        },
      },
      async ({ caller, params }) =>
        listAnswerFiles(await holderOf(services, caller, params.proposalCode), caller),
    );

    api.get(
      '/proposals/:proposalCode/files/:fileId',
      {
        config,
        schema: {
          summary: 'One file of a proposal, as an attachment',
          params: shape('ProposalFileParams'),
          response: { 200: fileOf<Buffer>('*/*') },
        },
      },
      async ({ caller, params }, reply) => {
        const holder = await holderOf(services, caller, params.proposalCode);
        return sendFile(reply, await readAnswerFile(db, holder, caller, params.fileId));
      },
    );
  });
}
