import type { FastifyInstance, FastifyReply } from 'fastify';
import { addYears } from '#foundation/calendar.ts';
import { formatPence } from '#foundation/format.ts';
import { htmlTemplate, wordsUnder, type Visit } from '#server/platform/index.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { formParts, notice, sendMissingPage, sendPage, type FormFault } from '../hosted/page.ts';
import type { RunStep } from '../simulation.ts';
import type { Session } from './objects.ts';
import { cardThatSucceeds, sampleCards } from './samples.ts';
import { cardPagePath, findSession } from './sessions.ts';
import { submitCard, type CardOutcome } from './submission.ts';

function amountOf({ brand }: Visit, { amount_total, currency }: Session): string | undefined {
  return amount_total
    ? formatPence(amount_total, { ...brand.settings.formats, currency })
    : undefined;
}

const cardTemplate = htmlTemplate(`<form method="post"><h2>{{ say.heading }}</h2>
<p>{{ session.customer_email }}</p>
{{ fields.number | raw }}<div class="row">{{ fields.expiry | raw }}{{ fields.cvc | raw }}</div>
{{ alert | raw }}<button>{{ button }}</button></form>
{% if session.sandbox.keepsCard %}<p class="terms">{{ say.kept }}</p>{% endif %}`);

const challengeTemplate =
  htmlTemplate(`<form method="post"><h2>{{ say.title }}</h2><p>{{ say.text }}</p>
{% for field in card %}<input type="hidden" name="{{ field[0] }}" value="{{ field[1] }}">{% endfor %}
<button name="authentication" value="confirm">{{ say.confirm }}</button>
<button name="authentication" value="refuse">{{ say.refuse }}</button></form>`);

function cardIn(form: URLSearchParams): Record<string, string | null> {
  return { number: form.get('number'), expiry: form.get('expiry'), cvc: form.get('cvc') };
}

function cardForm(
  visit: Visit,
  session: Session,
  form: URLSearchParams,
  fault?: FormFault,
): string {
  const amount = amountOf(visit, session);
  const button = amount
    ? visit.translate('simulator.card.pay', { amount })
    : visit.translate('simulator.card.save');
  return cardTemplate({
    ...formParts(visit, 'simulator.card', cardIn(form), fault),
    session,
    button,
  });
}

function respond(
  reply: FastifyReply,
  session: Session | undefined,
  form: URLSearchParams,
  outcome?: CardOutcome,
): FastifyReply {
  if (!session) return sendMissingPage(reply);
  const { visit, method } = reply.request;
  const successUrl = session.success_url.replaceAll('{CHECKOUT_SESSION_ID}', session.id);
  if (outcome === 'accepted' || (session.status === 'complete' && method === 'POST')) {
    return reply.redirect(new URL(successUrl).href, 303);
  }
  const page = {
    title: session.sandbox.name ?? visit.translate('simulator.card.saveTitle'),
    amount: amountOf(visit, session),
    description: session.sandbox.description,
    backUrl: session.cancel_url ?? undefined,
  };
  if (session.status === 'expired') {
    return sendPage(reply.code(410), { ...page, action: notice(visit, 'simulator.card.expired') });
  }
  if (session.status === 'complete') {
    const action = notice(visit, 'simulator.card.complete');
    return sendPage(reply, { ...page, backUrl: successUrl, action });
  }
  if (outcome === 'challenged') {
    const say = wordsUnder(visit, 'simulator.card.challenge');
    return sendPage(reply, { ...page, action: challengeTemplate({ say, card: cardIn(form) }) });
  }
  const samples = {
    title: visit.translate('simulator.card.samples'),
    hint: visit.translate('simulator.card.samplesHint'),
    values: sampleCards,
  };
  return sendPage(reply, { ...page, action: cardForm(visit, session, form, outcome), samples });
}

/** What stands in for Stripe's Checkout page. */
export async function cardPage(app: FastifyInstance, { run }: { run: RunStep }): Promise<void> {
  acceptFormBodies(app);

  app.get<FormRoute>(`${cardPagePath}/:id`, async ({ visit, params }, reply) => {
    const session = await run(visit.now, (step) => findSession(step, params.id));
    const expiry = `12/${addYears(visit.today, 3).slice(2, 4)}`;
    const form = new URLSearchParams({ number: cardThatSucceeds, expiry, cvc: '123' });
    return respond(reply, session, form);
  });

  app.post<FormRoute>(`${cardPagePath}/:id`, async ({ visit, params, body }, reply) => {
    const form = body ?? new URLSearchParams();
    const { session, outcome } = await run(visit.now, async (step) => {
      const found = await findSession(step, params.id);
      if (found?.status !== 'open') return { session: found };
      return { session: found, outcome: await submitCard(step, found, form, visit.today) };
    });
    return respond(reply, session, form, outcome);
  });
}
