// A demo customer lives their past in a flashback, through the same routes and deadlines as anyone.
import { randomUUID } from 'node:crypto';
import { dateAt } from '#foundation/zone.ts';
import type { DemoCustomer, DemoStory, Policy, Policyholder } from '#schemas/generated/api.ts';
import { ApiProblem, found, shape, type Api, type Visit } from '#server/platform/index.ts';
import { reportClaim, type Insurer } from '../claims/report.ts';
import { passTime, type World } from '../clock/pass-time.ts';
import { buyExample, openExample } from '../policies/buy-example.ts';
import { signUp, type Customer } from '../policies/customer.ts';
import { newId } from '../simulation.ts';
import { storyOf } from './stories.ts';

interface Stage extends World {
  insurer: Insurer;
  configFolder: string;
}

const dayMs = 86_400_000;
const collectionsThatFail = 4;

async function claimOn(
  { insurer }: Stage,
  customer: Customer,
  policyId: string,
  occurredDate: string,
): Promise<void> {
  const { firstName, lastName } = await customer.call<Policyholder>('GET', '/api/policyholder');
  const claim = {
    claimReference: `CL-${newId('').slice(-10)}`,
    insuredName: `${firstName} ${lastName}`,
    status: 'ACTIVE',
    claimType: 'ACCIDENT',
    occurredDate,
  } as const;
  if (!(await reportClaim(insurer, { policyId, claim }))) throw new Error('The claim was refused.');
}

async function emptyBank(customer: Customer, policyId: string): Promise<void> {
  const { policyNumber } = await customer.call<Policy>('GET', `/api/policies/${policyId}`);
  const [account] = await customer.call<{ accountId: string }[]>(
    'GET',
    `/api/customerAccounts?policyNumber=${policyNumber}`,
  );
  const { accountId } = found(account, 'account');
  const plan = { accountId, outcome: 'fail', times: collectionsThatFail };
  await customer.call('POST', '/sandbox/payments/next', plan);
}

async function play(
  sandbox: Api,
  stage: Stage,
  { brand, host }: Pick<Visit, 'brand'> & { host: string },
  name: DemoStory,
): Promise<DemoCustomer> {
  const { clock, configFolder } = stage;
  const { timeZone } = brand.settings.formats;
  const now = await clock.now();
  const { product, example } = await openExample(configFolder, brand, 'standard');
  const story = storyOf(name, product, dateAt(now, timeZone));
  if (!story)
    throw new ApiProblem(409, 'story-impossible', `That cannot happen on ${example.scheme}.`);
  const { boughtDaysAgo, claimedDaysAgo, cannotPay } = story;
  const ago = (days: number): Date => new Date(now.getTime() - days * dayMs);
  const email = `demo-${name.toLowerCase()}-${randomUUID().slice(0, 6)}@example.com`;

  // Everyone else's work is done first, so that none of it is done in the past.
  await passTime(stage, now, timeZone);
  return clock.flashBack(ago(boughtDaysAgo), async () => {
    const { customer, user } = await signUp(sandbox, host, email);
    const coverStart = dateAt(ago(boughtDaysAgo), timeZone);
    const isMonthly = product.definition.settings.paymentSchedules.includes('MONTHLY');
    const schedule = isMonthly ? 'MONTHLY' : undefined;
    const bought = await buyExample(customer, product, example, { coverStart, schedule });
    const policyId = found(bought.policyId, 'policy');
    if (cannotPay) {
      // The first period is paid for by then, even when it is by Direct Debit.
      await passTime(stage, ago(boughtDaysAgo - 20), timeZone);
      await emptyBank(customer, policyId);
    }
    if (claimedDaysAgo !== undefined) {
      await passTime(stage, ago(claimedDaysAgo), timeZone);
      await claimOn(stage, customer, policyId, dateAt(ago(claimedDaysAgo), timeZone));
    }
    await passTime(stage, now, timeZone);
    return { ...user, email, policyId };
  });
}

export function demoCustomerRoutes(sandbox: Api, stage: Stage): void {
  sandbox.post(
    '/customers',
    { schema: { body: shape('NewDemoCustomer'), response: { 200: shape('DemoCustomer') } } },
    ({ visit: { brand }, host, body }) =>
      stage.clock.inTurn(() => play(sandbox, stage, { brand, host }, body.story)),
  );
}
