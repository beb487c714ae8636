import { noContent, shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { openProposal } from '#server/quotes/proposals/open-proposal.ts';
import { hasAccountConflict } from './account-conflict.ts';
import { confirmEmailChange, requestEmailChange } from './email-change.ts';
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
    '/policyholder/email',
    {
      config: { access: 'user', blockedForAdmins: true, rate: 'signInCodes' },
      schema: {
        summary: 'Send a code to the e-mail address that the caller wants to change to',
        body: shape('EmailChangeRequest'),
        response: { 204: noContent },
      },
    },
    async ({ caller, body }, reply) => {
      await requestEmailChange(services, caller, body);
      return reply.code(204).send();
    },
  );

  api.post(
    '/policyholder/email/confirm',
    {
      config: { access: 'user', blockedForAdmins: true },
      schema: {
        summary: "Change the caller's e-mail address, with the code that was sent to the new one",
        body: shape('EmailChangeCode'),
        response,
      },
    },
    async ({ caller, body }) =>
      presentPolicyholder(caller, await confirmEmailChange(services, caller, body)),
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
