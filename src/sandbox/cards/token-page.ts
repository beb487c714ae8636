import type { FastifyInstance, FastifyReply } from 'fastify';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { markup } from '../hosted/markup.ts';
import { faultMessage, notice, sendPage, textField, type FormFault } from '../hosted/page.ts';
import type { RunStep } from '../simulation.ts';
import { issueToken } from './phone-payments.ts';
import { cardThatSucceeds, sampleCards, testCardNumbered } from './samples.ts';

const path = '/card-tokens';

function respond(
  reply: FastifyReply,
  number: string,
  token?: string,
  fault?: FormFault,
): FastifyReply {
  const { visit } = reply.request;
  const { translate } = visit;
  const field = {
    name: 'number',
    label: translate('simulator.card.number'),
    value: number,
    isNumeric: true,
  };
  const issued =
    token &&
    markup`<div class="issued">${notice(visit, 'simulator.token.issued')}<output>${token}</output></div>`;
  return sendPage(reply, {
    title: translate('simulator.token.title'),
    description: translate('simulator.token.description'),
    action: markup`<form method="post">${textField(field, fault)}${faultMessage(visit, fault)}
<button>${translate('simulator.token.submit')}</button>${issued}</form>`,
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
