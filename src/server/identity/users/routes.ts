import { noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { confirmEmailChange, requestEmailChange } from './email-change.ts';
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
    ({ caller, body }) => requestEmailChange(services, caller, body),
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
}
