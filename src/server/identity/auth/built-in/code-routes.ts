// The two steps of signing in: an address, then the code that was sent to it.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { errors, type default as Provider, type Interaction } from 'oidc-provider';
import { MailRefused } from '#providers/mail/mailer.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { countAgainst, TooManyRequests, type Services } from '#server/platform/index.ts';
import { readEmail } from '../../users/read-typed.ts';
import { admitUser } from '../../users/users.ts';
import { checkCode, lastCode, sendCode, spendCodes, wasJustSent, type SentCode } from './codes.ts';
import { codePage, emailPage, problemPage, type Fault } from './pages.ts';
import { providerPath } from './tokens.ts';

interface Step {
  Body: Record<string, string | undefined> | undefined;
  Querystring: { resent?: string };
}

const pathOf = ({ uid }: Interaction): string => `${providerPath}/sign-in/${uid}`;

const statusByFault: Partial<Record<Fault, number>> = { tooManyCodes: 429, mailUnavailable: 503 };

function show(reply: FastifyReply, page: string, fault?: Fault): FastifyReply {
  if (fault) reply.code(statusByFault[fault] ?? 422);
  return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(page);
}

export function codeRoutes(
  pages: FastifyInstance,
  services: Services,
  providerFor: (request: FastifyRequest) => Provider,
): void {
  const { db } = services;
  const sandbox = services.mode === 'sandbox';

  const interactionOf = (request: FastifyRequest, reply: FastifyReply): Promise<Interaction> =>
    providerFor(request).interactionDetails(request.raw, reply.raw);

  async function trySending(
    request: FastifyRequest,
    { uid }: Interaction,
    typed: string,
  ): Promise<Fault | undefined> {
    const { visit, log } = request;
    const email = readEmail(typed, visit);
    if (!email) return 'invalidEmail';
    try {
      await countAgainst(services, request, 'signInCodes');
      await sendCode(services, visit, uid, email);
      return undefined;
    } catch (err) {
      if (err instanceof TooManyRequests) return 'tooManyCodes';
      if (err instanceof MailRefused) return 'invalidEmail';
      if (!(err instanceof ProviderUnavailable)) throw err;
      log.error({ err }, 'A sign-in code was not sent');
      return 'mailUnavailable';
    }
  }

  async function finish(
    request: FastifyRequest,
    interaction: Interaction,
    sent: SentCode,
  ): Promise<void> {
    const user = await admitUser(db, request.visit.brand.id, { email: sent.email });
    const { session } = interaction;
    if (session && session.accountId !== user.id) {
      // Somebody else was signed in here, and now is not.
      await (await providerFor(request).Session.findByUid(session.uid))?.destroy();
      interaction.session = undefined;
    }
    interaction.result = { login: { accountId: user.id }, consent: {} };
    await interaction.persist();
    await spendCodes(db, sent);
  }

  /** A step that needs a code to have been sent. */
  function withCode(
    step: (
      request: FastifyRequest<Step>,
      interaction: Interaction,
      sent: SentCode,
    ) => Promise<{ next: string } | { fault?: Fault }>,
  ) {
    return async (request: FastifyRequest<Step>, reply: FastifyReply): Promise<FastifyReply> => {
      const interaction = await interactionOf(request, reply);
      // A second press of the button finds the code spent and the sign-in done.
      if (interaction.result?.login) return reply.redirect(interaction.returnTo, 303);
      const path = pathOf(interaction);
      const sent = await lastCode(db, interaction.uid);
      if (!sent) return reply.redirect(path, 303);
      const outcome = await step(request, interaction, sent);
      if ('next' in outcome) return reply.redirect(outcome.next, 303);
      const { fault } = outcome;
      const resent = request.query.resent !== undefined;
      const page = codePage(request.visit, { path, email: sent.email, fault, resent, sandbox });
      return show(reply, page, fault);
    };
  }

  pages.removeAllContentTypeParsers();
  pages.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: 10_000 },
    (_request, text, done) => done(null, Object.fromEntries(new URLSearchParams(text))),
  );

  pages.setErrorHandler((error, { visit }, reply) => {
    if (!(error instanceof errors.SessionNotFound)) throw error;
    return show(reply.code(400), problemPage(visit));
  });

  pages.get('/sign-in/:uid', async (request, reply) => {
    const interaction = await interactionOf(request, reply);
    const { login_hint: hint } = interaction.params;
    const email = typeof hint === 'string' ? hint : '';
    return show(reply, emailPage(request.visit, { path: pathOf(interaction), email }));
  });

  pages.post<Step>('/sign-in/:uid', async (request, reply) => {
    const interaction = await interactionOf(request, reply);
    const path = pathOf(interaction);
    const email = request.body?.email ?? '';
    const repeated = wasJustSent(await lastCode(db, interaction.uid), email);
    const fault = repeated ? undefined : await trySending(request, interaction, email);
    if (!fault) return reply.redirect(`${path}/code`, 303);
    return show(reply, emailPage(request.visit, { path, email, fault }), fault);
  });

  pages.get<Step>(
    '/sign-in/:uid/code',
    withCode(async () => ({})),
  );

  pages.post<Step>(
    '/sign-in/:uid/resend',
    withCode(async (request, interaction, { email }) => {
      const fault = await trySending(request, interaction, email);
      return fault ? { fault } : { next: `${pathOf(interaction)}/code?resent` };
    }),
  );

  pages.post<Step>(
    '/sign-in/:uid/code',
    withCode(async (request, interaction, sent) => {
      const verdict = await checkCode(services, request.visit, sent, request.body?.code ?? '');
      if (verdict !== 'right') return { fault: verdict };
      await finish(request, interaction, sent);
      return { next: interaction.returnTo };
    }),
  );
}
