import { shape, type Api } from '../http/api.ts';
import { openProposal } from '../proposals/open-proposal.ts';
import type { Services } from '../services.ts';
import { hasAccountConflict } from './account-conflict.ts';
import { mergeProposal } from './merge.ts';
import { presentPolicyholder, updatePolicyholder } from './policyholder.ts';

export function userRoutes(api: Api, services: Services): void {
  const { db } = services;
  const response = { 200: shape('Policyholder') };

  api.get(
    '/policyholder',
    { config: { access: 'session' }, schema: { summary: "The caller's details", response } },
    ({ caller }) => presentPolicyholder(caller, caller.user),
  );

  api.patch(
    '/policyholder',
    {
      config: { access: 'user' },
      schema: {
        summary: "Change the caller's name, phone number or account settings",
        body: shape('PolicyholderUpdate'),
        response,
      },
    },
    ({ caller, body }) => updatePolicyholder(db, caller, body),
  );

  api.post(
    '/policyholder/validateAccount',
    {
      config: { access: 'session' },
      schema: {
        summary: "Whether a proposal's e-mail address needs its owner to sign in",
        body: shape('AccountValidationRequest'),
        response: { 200: shape('AccountValidation') },
      },
    },
    async ({ caller, body }) => {
      const proposal = await openProposal(services, caller, body.source);
      const conflict = await hasAccountConflict(db, caller, proposal);
      return { validationStatus: conflict ? 'CONFLICT' : 'OK' } as const;
    },
  );

  api.post(
    '/proposals/merge',
    {
      config: { access: 'user', blockedForAdmins: true },
      schema: {
        summary: "Move an anonymous session's proposal into the caller's account",
        body: shape('MergeRequest'),
        response: { 200: shape('Proposal') },
      },
    },
    ({ caller, body }) => mergeProposal(services, caller, body),
  );
}
