import { addWorkingDays } from '#domain/calendar/working-days.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { bankDayOf, diarise } from '../diary.ts';
import { isWebAddress, newId, type Step } from '../simulation.ts';
import {
  allowOnly,
  badField,
  badState,
  badUsage,
  metadataOf,
  optionalText,
  requiredText,
} from './refusals.ts';
import {
  announce,
  resourcesOf,
  type BillingRequest,
  type Flow,
  type Mandate,
} from './resources.ts';
import { testAccount } from './samples.ts';

export const mandatePagePath = '/mandate';

const flowLifeMs = 7 * 24 * 60 * 60 * 1000;
const workingDaysToAnswer = 2;

/** Working days until the charge, by the mandate's status. No other status can be charged. */
const leadDays: Record<string, number> = { pending_submission: 4, active: 3 };

export function nextChargeDate(step: Step, { status }: Mandate): LocalDate | null {
  const days = leadDays[status];
  return days ? addWorkingDays(bankDayOf(step), days) : null;
}

export async function createRequest({ db }: Step, fields: unknown): Promise<BillingRequest> {
  allowOnly<'billingRequests'>(fields, ['mandate_request', 'metadata']);
  const scheme = requiredText(fields, 'mandate_request.scheme');
  if (scheme !== 'bacs') throw badField('mandate_request.scheme', 'must be bacs');
  const request: BillingRequest = {
    id: newId('BRQ'),
    status: 'pending',
    mandate_request: { scheme, description: optionalText(fields, 'mandate_request.description') },
    metadata: metadataOf(fields),
    links: {},
  };
  await resourcesOf(db, 'billing_requests').put(request.id, request);
  return request;
}

function webAddress(fields: unknown, name: string): string {
  const address = requiredText(fields, name);
  if (!isWebAddress(address)) throw badField(name, 'must be a valid URL');
  return address;
}

export async function createFlow({ db, now }: Step, fields: unknown): Promise<Flow> {
  allowOnly<'billingRequestFlows'>(fields, [
    'redirect_uri',
    'exit_uri',
    'prefilled_customer',
    'links',
  ]);
  const requestId = requiredText(fields, 'links.billing_request');
  const request = await resourcesOf(db, 'billing_requests').get(requestId);
  if (!request) throw badUsage(400, 'link_not_found', 'There is no such billing request');
  if (request.status !== 'pending') throw badState('bad_request', 'It is already fulfilled');

  const id = newId('BRF');
  const redirectUri = webAddress(fields, 'redirect_uri');
  const flow: Flow = {
    id,
    // The API is called over loopback, which the customer's browser may not be able to reach.
    authorisation_url: new URL(`/sandbox${mandatePagePath}/${id}`, redirectUri).href,
    redirect_uri: redirectUri,
    exit_uri: optionalText(fields, 'exit_uri') && webAddress(fields, 'exit_uri'),
    expires_at: new Date(now.getTime() + flowLifeMs).toISOString(),
    prefilled_customer: {
      given_name: optionalText(fields, 'prefilled_customer.given_name'),
      family_name: optionalText(fields, 'prefilled_customer.family_name'),
      company_name: optionalText(fields, 'prefilled_customer.company_name'),
      email: optionalText(fields, 'prefilled_customer.email'),
    },
    links: { billing_request: requestId },
  };
  await resourcesOf(db, 'billing_request_flows').put(id, flow);
  return flow;
}

/** Makes the customer, the bank account and the mandate that a request asked for. */
export async function fulfil(step: Step, request: BillingRequest, name: string): Promise<void> {
  const [givenName = '', ...otherNames] = name.split(/\s+/);
  const customer = { id: newId('CU'), given_name: givenName, family_name: otherNames.join(' ') };
  await resourcesOf(step.db, 'customers').put(customer.id, customer);
  const account = {
    id: newId('BA'),
    account_holder_name: name,
    bank_name: testAccount.bankName,
    account_number_ending: testAccount.accountNumber.slice(-2),
  };
  await resourcesOf(step.db, 'customer_bank_accounts').put(account.id, account);

  const mandate: Mandate = {
    id: newId('MD'),
    scheme: request.mandate_request.scheme,
    status: 'pending_submission',
    links: { customer: customer.id, customer_bank_account: account.id },
  };
  await announce(step, 'mandates', mandate, { status: 'created', cause: 'mandate_created' });
  const day = addWorkingDays(bankDayOf(step), workingDaysToAnswer);
  await diarise(step, 'goCardless', { id: mandate.id, day });
  await announce(
    step,
    'billing_requests',
    { ...request, status: 'fulfilled', links: { mandate_request_mandate: mandate.id } },
    { status: 'fulfilled', cause: 'billing_request_fulfilled' },
  );
}
