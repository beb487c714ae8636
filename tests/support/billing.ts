import { expect } from 'vitest';
import { apiClient, newUser, pricedProposal, type ApiClient } from './api-client.ts';
import { policyCalls } from './policy.ts';
import { buy } from './purchase.ts';

export interface Purchase {
  method?: 'CARD' | 'DUAL' | 'DIRECT_DEBIT';
  startDate?: string;
  schedule?: 'MONTHLY' | 'SINGLE_PAYMENT';
  /** Added to the request for the proposal. */
  request?: object;
}

export const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** A user with a policy, and what they and their bank can see of its money. */
export async function billedCustomer(origin: string, email: string, purchase: Purchase = {}) {
  const { method = 'CARD', startDate, schedule, request } = purchase;
  const client = await newUser(origin, email);
  const alter = (answers) => {
    delete answers['contact-details'];
    if (startDate) answers['start-date'].startDate = startDate;
  };
  const proposal = await pricedProposal(client, alter, 'standard', request);
  if (schedule)
    await proposal.change({ changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType: schedule });
  return holderOf(origin, email, client, await buy(client, proposal, method));
}

/** The same, for a policy that has been bought. */
export async function holderOf(
  origin: string,
  email: string,
  client: ApiClient & { userId: string },
  { policyId, policyNumber }: { policyId: string; policyNumber: string },
) {
  const anyone = apiClient(origin);
  const account = async () =>
    (await client.get('/api/customerAccounts')).body.find(
      ({ accountCode }) => accountCode === policyNumber,
    );
  const { accountId } = await account();
  const path = `/api/customerAccounts/${accountId}`;
  /** Oldest first, with their lines. */
  const statements = async (): Promise<any[]> => {
    const { body } = await client.get(`${path}/statements`);
    const read = async ({ statementId }) =>
      (await client.get(`${path}/statements/${statementId}`)).body;
    return Promise.all(body.toReversed().map(read));
  };
  return {
    ...policyCalls(client, policyId),
    userId: client.userId,
    accountId,
    path,
    account,
    statements,
    estimate: async () => (await client.get(`${path}/nextStatementEstimate`)).body[0],
    bankWill: (outcome: string, times = 1) =>
      anyone.post('/sandbox/payments/next', { accountId, outcome, times }),
    mail: async (subject: RegExp): Promise<any[]> =>
      (await anyone.get('/sandbox/inbox')).body.filter(
        (mail) => mail.to === email && subject.test(mail.subject),
      ),
  };
}

export type BilledCustomer = Awaited<ReturnType<typeof billedCustomer>>;

/** Each statement carries forward what the next brings, and the providers hold what the statements say. */
export async function expectBooksToAgree(origin: string, customers: BilledCustomer[]) {
  const moved: number[] = [];
  for (const customer of customers) {
    const statements = await customer.statements();
    const carried = statements.map((statement) => statement.carriedForwardBalance);
    expect(statements.map((statement) => statement.broughtForwardBalance)).toEqual([
      0,
      ...carried.slice(0, -1),
    ]);
    const lines = statements.flatMap(({ lineItems }) => lineItems);
    const money = lines.filter(({ group, status }) => group === 'PAYMENT' && status === 'SETTLED');
    moved.push(...money.map(({ amount }) => -amount));
  }
  const { body } = await apiClient(origin).get('/sandbox/payments');
  expect(total(body.map(({ taken, refunded }) => taken - refunded))).toBe(total(moved));
}
