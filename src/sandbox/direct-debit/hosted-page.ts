import type { FastifyInstance, FastifyReply } from 'fastify';
import { htmlTemplate, type Visit } from '#server/platform/index.ts';
import { acceptFormBodies, digitsOf, type FormRoute } from '../hosted/form-body.ts';
import { formParts, notice, sendMissingPage, sendPage, type FormFault } from '../hosted/page.ts';
import type { RunStep, Step } from '../simulation.ts';
import { fulfil, mandatePagePath } from './mandates.ts';
import { resourcesOf, type BillingRequest, type Flow } from './resources.ts';
import { samplePayers, testAccount } from './samples.ts';

interface Signing {
  flow: Flow;
  request: BillingRequest;
  status: 'open' | 'complete' | 'expired';
}

async function findSigning({ db, now }: Step, id: string): Promise<Signing | undefined> {
  const flow = await resourcesOf(db, 'billing_request_flows').get(id);
  const request =
    flow && (await resourcesOf(db, 'billing_requests').get(flow.links.billing_request));
  if (!flow || !request) return undefined;
  if (request.status === 'fulfilled') return { flow, request, status: 'complete' };
  return { flow, request, status: new Date(flow.expires_at) > now ? 'open' : 'expired' };
}

const nameIn = (form: URLSearchParams): string =>
  (form.get('name') ?? '').replace(/\p{Cc}/gu, ' ').trim();

function faultIn(form: URLSearchParams): FormFault | undefined {
  const wrong = (['sortCode', 'accountNumber'] as const).find(
    (name) => digitsOf(form.get(name)) !== digitsOf(testAccount[name]),
  );
  const field = nameIn(form) ? wrong : 'name';
  return field && { field, message: `simulator.mandate.faults.${field}` };
}

const template = htmlTemplate(`<form method="post"><h2>{{ say.heading }}</h2><p>{{ email }}</p>
{{ fields.name | raw }}<div class="row">{{ fields.sortCode | raw }}{{ fields.accountNumber | raw }}</div>
{{ alert | raw }}<button>{{ say.submit }}</button></form>
<div class="terms"><h2>{{ say['guarantee.title'] }}</h2>
<ul><li>{{ say['guarantee.notice'] }}</li><li>{{ say['guarantee.refund'] }}</li><li>{{ say['guarantee.cancel'] }}</li></ul></div>`);

function mandateForm(visit: Visit, { flow }: Signing, typed?: URLSearchParams): string {
  const { given_name, family_name, company_name, email } = flow.prefilled_customer;
  const known =
    company_name ||
    [given_name, family_name].filter(Boolean).join(' ') ||
    visit.translate('simulator.mandate.sampleName');
  const form = typed ?? new URLSearchParams({ ...testAccount, name: known });
  const values = {
    name: form.get('name'),
    sortCode: form.get('sortCode'),
    accountNumber: form.get('accountNumber'),
  };
  return template({
    ...formParts(visit, 'simulator.mandate', values, typed && faultIn(typed)),
    email,
  });
}

function respond(reply: FastifyReply, signing?: Signing, typed?: URLSearchParams): FastifyReply {
  if (!signing) return sendMissingPage(reply);
  const { visit } = reply.request;
  const { flow, request, status } = signing;
  if (status === 'complete' && typed) return reply.redirect(new URL(flow.redirect_uri).href, 303);
  const page = {
    title: visit.translate('simulator.mandate.title'),
    description: request.mandate_request.description,
    backUrl: status === 'complete' ? flow.redirect_uri : flow.exit_uri,
  };
  if (status !== 'open') {
    const action = notice(visit, `simulator.mandate.${status}`);
    return sendPage(reply.code(status === 'expired' ? 410 : 200), { ...page, action });
  }
  const samples = {
    title: visit.translate('simulator.mandate.samples'),
    hint: visit.translate('simulator.mandate.samplesHint', testAccount),
    values: samplePayers,
  };
  return sendPage(reply, { ...page, action: mandateForm(visit, signing, typed), samples });
}

/** What stands in for GoCardless's Billing Request Flow. */
export async function mandatePage(app: FastifyInstance, { run }: { run: RunStep }): Promise<void> {
  acceptFormBodies(app);

  app.get<FormRoute>(`${mandatePagePath}/:id`, async ({ visit, params }, reply) =>
    respond(reply, await run(visit.now, (step) => findSigning(step, params.id))),
  );

  app.post<FormRoute>(`${mandatePagePath}/:id`, async ({ visit, params, body }, reply) => {
    const form = body ?? new URLSearchParams();
    const signing = await run(visit.now, async (step): Promise<Signing | undefined> => {
      const found = await findSigning(step, params.id);
      if (found?.status !== 'open' || faultIn(form)) return found;
      await fulfil(step, found.request, nameIn(form));
      return { ...found, status: 'complete' };
    });
    return respond(reply, signing, form);
  });
}
