import type { FastifyInstance, FastifyReply } from 'fastify';
import { htmlTemplate, wordsUnder } from '#server/platform/index.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { formParts, sendPage, type FormFault } from '../hosted/page.ts';
import type { RunStep } from '../simulation.ts';
import { issueToken } from './phone-payments.ts';
import { cardThatSucceeds, sampleCards, testCardNumbered } from './samples.ts';

const path = '/card-tokens';

const form = htmlTemplate(`<form method="post">{{ fields.number | raw }}{{ alert | raw }}
<button>{{ say.submit }}</button>
{% if token %}<div class="issued"><h2>{{ say['issued.title'] }}</h2><p>{{ say['issued.text'] }}</p><output>{{ token }}</output></div>{% endif %}</form>`);

function respond(
  reply: FastifyReply,
  number: string,
  token?: string,
  fault?: FormFault,
): FastifyReply {
  const { visit } = reply.request;
  const { translate } = visit;
  const parts = formParts(visit, 'simulator.card', { number }, fault);
  return sendPage(reply, {
    title: translate('simulator.token.title'),
    description: translate('simulator.token.description'),
    action: form({ ...parts, token, say: wordsUnder(visit, 'simulator.token') }),
    samples: {
      title: translate('simulator.card.samples'),
      hint: translate('simulator.token.samplesHint'),
      values: sampleCards,
    },
  });
}

/** What stands in for the tool that turns a caller's card into a token. */
export async function tokenPage(app: FastifyInstance, { run }: { run: RunStep }): Promise<void> {
  acceptFormBodies(app);
  app.get(path, (_request, reply) => respond(reply, cardThatSucceeds));
  app.post<FormRoute>(path, async ({ visit, body }, reply) => {
    const card = testCardNumbered(body?.get('number') ?? null);
    if (card)
      return respond(reply, card.value, await run(visit.now, (step) => issueToken(step, card)));
    return respond(reply, '', undefined, {
      field: 'number',
      message: 'simulator.card.faults.number',
    });
  });
}
