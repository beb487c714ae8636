import { sql } from 'drizzle-orm';
import type { Product } from '#domain/product.ts';
import { claimTypesOf } from '#domain/renewal/claim-types.ts';
import { addDays } from '#foundation/calendar.ts';
import type { Adjustment, Change, FileAnswer, Policy, Proposal } from '#schemas/generated/api.ts';
import { accountFor, findMethod, paymentsOf, updateAccount } from '#server/money/index.ts';
import { found, sendMailJob, setDeadline, type ServedBrand } from '#server/platform/index.ts';
import { methodWithdrawn } from '#server/sales/index.ts';
import type { World } from '../clock/pass-time.ts';
import { whileDown } from '../controls/faults.ts';
import { cancelPolicy } from '../policies/buy-example.ts';
import type { Customer } from '../policies/customer.ts';
import { withReceiverDown } from '../receiver/outage.ts';
import { specimenCalled } from './specimen.ts';

interface Props {
  world: World;
  customer: Customer;
  brand: ServedBrand;
  staff: () => Promise<Customer>;
  product: Product;
  quote: () => Promise<Proposal>;
  buy: () => Promise<Proposal>;
  /** What the brand's `referred` example says differently, of anything but the people. */
  riskierThan: (bought: Proposal) => Promise<Change[]>;
  /** Lets time pass until the present. */
  catchUp: () => Promise<void>;
  /** Lets this many days pass. */
  wait: (days: number) => Promise<void>;
  /** Waits for every job and webhook. */
  settle: () => Promise<void>;
}

/** What happened to one customer, to leave something in the work queue. */
export interface Scene {
  name: [first: string, last: string];
  /** `renewal` is long enough ago for one to be on offer, and `renewed` for it to be well under way. */
  hoursAgo: number | 'renewal' | 'renewed';
  example?: string;
  /** Of their e-mail address. */
  domain?: string;
  startsInDays?: number;
  play(props: Props): Promise<unknown>;
}

async function cardPaymentFor(
  { world }: Props,
  { proposalCode }: Proposal,
): Promise<string | undefined> {
  const { db } = world.services;
  const { accountId } = found(await accountFor(db, proposalCode), 'account');
  const payment = (await paymentsOf(db, accountId)).find(({ source }) => source === 'STRIPE');
  return payment?.providerId ?? undefined;
}

/** The provider makes no refund on a payment that is partly in dispute. */
async function disputeAndCancel(props: Props): Promise<void> {
  const { customer, buy, settle } = props;
  const bought = await buy();
  const paymentId = await cardPaymentFor(props, bought);
  if (!paymentId) return;
  await customer.call('POST', '/sandbox/payments/dispute', { paymentId, amount: 1000 });
  await settle();
  await cancelPolicy(customer, bought.policyId);
}

async function refundByHand(props: Props): Promise<void> {
  const { payments, clock } = props.world;
  const paymentId = await cardPaymentFor(props, await props.buy());
  if (paymentId) await payments.refundByHand(await clock.now(), paymentId, 1500);
}

/** The provider is out of order when the second bill falls due, and the job's tries are all lost. */
async function stallCollection({ world, buy, wait, catchUp }: Props): Promise<void> {
  const { db } = world.services;
  const { proposalCode } = await buy();
  const { accountId, paymentMethodId } = found(await accountFor(db, proposalCode), 'account');
  const method = await findMethod(db, paymentMethodId);
  if (!method) return;
  await wait(20);
  const provider = method.type === 'CARD' ? 'stripe' : 'goCardless';
  await whileDown(db, provider, async () => {
    await catchUp();
    await db.execute(sql`delete from pgboss.job
      where data->>'id' in (select id from payments where account_id = ${accountId})`);
  });
}

/** Only an upgrade from the first release finds a wrong payer, so this does as that does. */
async function withdrawMethod({ world, buy }: Props): Promise<void> {
  const { db } = world.services;
  const { accountId, brand } = found(await accountFor(db, (await buy()).proposalCode), 'account');
  await updateAccount(db, accountId, { paymentMethodId: null });
  await setDeadline(db, methodWithdrawn, {
    brand,
    subjectId: accountId,
    dueAt: await world.clock.now(),
  });
}

async function failCheck({ customer, quote }: Props): Promise<void> {
  const path = `/api/proposals/${(await quote()).proposalCode}`;
  await customer.call('PUT', `${path}/id-check`);
  const licence = specimenCalled('licence.pdf');
  const { fileId } = await customer.call<FileAnswer>(
    'POST',
    `${path}/files?question=evidence.licence`,
    licence,
  );
  await customer.call('POST', `${path}/evidence`, { fileIds: [fileId] });
}

async function sendDocument({ customer, product, buy }: Props): Promise<void> {
  const type = product.definition.settings.uploads?.find(({ accept }) => accept.includes('pdf'));
  if (!type) return;
  const { policyId } = await buy();
  await customer.call(
    'POST',
    `/api/documents/upload/stage/${policyId}`,
    specimenCalled('proof.pdf'),
  );
  await customer.call('POST', `/api/documents/upload/commit/${policyId}`, {
    fileNames: ['proof.pdf'],
    purpose: type.id,
  });
}

/** A job's tries are spread over a day of real time, so all but the last are skipped. */
async function runOutOfTries({ world, buy, settle }: Props): Promise<void> {
  await buy();
  await settle();
  await world.services.db.execute(sql`update pgboss.job
    set state = 'created', retry_limit = 0, start_after = now()
    where name = ${sendMailJob.name} and state = 'retry' and data->>'to' like 'owen.pryce.%'`);
}

async function referQuote({ customer, quote }: Props): Promise<void> {
  await customer.call('POST', `/api/proposals/${(await quote()).proposalCode}/referral`, {});
}

async function referChange({ customer, buy, riskierThan }: Props): Promise<string> {
  const bought = await buy();
  const change = {
    policyId: bought.policyId,
    adjustmentType: 'MTA',
    changes: await riskierThan(bought),
  };
  const { adjustmentId } = await customer.call<Adjustment>(
    'POST',
    '/api/policyAdjustments',
    change,
  );
  await customer.call('POST', `/api/policyAdjustments/${adjustmentId}/referral`, {});
  return adjustmentId;
}

async function declineFact(props: Props): Promise<void> {
  const path = `/api/admin/adjustments/${await referChange(props)}/referral/decision`;
  const staff = await props.staff();
  await staff.call('POST', path, { decision: 'decline', note: 'We do not write this risk.' });
}

async function referRenewal({ customer, buy, riskierThan, catchUp }: Props): Promise<void> {
  const bought = await buy();
  await catchUp();
  const { renewalProposal } = await customer.call<Policy>(
    'GET',
    `/api/policies/${bought.policyId}`,
  );
  const path = `/api/proposals/${found(renewalProposal, 'renewal').proposalCode}`;
  await customer.call('PATCH', path, { applyRating: true, changes: await riskierThan(bought) });
  await customer.call('POST', `${path}/referral`, {});
}

async function claimAfterLeaving(props: Props): Promise<void> {
  const { customer, product, buy, catchUp } = props;
  const { policyId } = await buy();
  await catchUp();
  const [latest, first] = await customer.call<Policy[]>('GET', '/api/policies');
  await cancelPolicy(customer, found(latest, 'policy').policyId);
  const staff = await props.staff();
  await staff.call('POST', `/api/admin/policies/${policyId}/claims`, {
    claimType: claimTypesOf(product)[0],
    occurredDate: addDays(found(first, 'policy').policyDetail.inceptedAt.slice(0, 10), 2),
  });
}

export const scenes: Scene[] = [
  // First, so that its outage meets none of the others.
  { name: ['Idris', 'Vaughan'], hoursAgo: 45 * 24, play: stallCollection },
  {
    name: ['Edith', 'Marlowe'],
    hoursAgo: 80,
    example: 'referred',
    startsInDays: 14,
    play: referQuote,
  },
  { name: ['Hugh', 'Lambert'], hoursAgo: 50, play: declineFact },
  { name: ['Kofi', 'Mensah'], hoursAgo: 6, play: referChange },
  { name: ['Lena', 'Hartley'], hoursAgo: 'renewal', play: referRenewal },
  { name: ['Sian', 'Whitlock'], hoursAgo: 'renewed', play: claimAfterLeaving },
  { name: ['Priya', 'Raman'], hoursAgo: 12 * 24, startsInDays: 5, play: disputeAndCancel },
  { name: ['Tom', 'Ashdown'], hoursAgo: 30, play: refundByHand },
  { name: ['Ruth', 'Okafor'], hoursAgo: 26, play: withdrawMethod },
  { name: ['Nia', 'Bowen'], hoursAgo: 20, play: sendDocument },
  { name: ['Owen', 'Pryce'], hoursAgo: 9, domain: 'down.example', play: runOutOfTries },
  { name: ['Alex', 'Unmatched'], hoursAgo: 3, play: failCheck },
  { name: ['Mara', 'Quill'], hoursAgo: 1, domain: 'refused.example', play: ({ buy }) => buy() },
  // Lately, because it is tried again an hour later and is then found to be well.
  {
    name: ['Gwen', 'Sayer'],
    hoursAgo: 0.1,
    play: ({ world, brand, buy }) => withReceiverDown(world.services, brand, buy),
  },
];
