// Real records and values for each route, so that a generated request gets past the door.
import { knownPermissions } from '#domain/permissions.ts';
import { allowanceUses } from '#server/platform/limits/tables.ts';
import { signInCodes } from '#server/identity/auth/built-in/tables.ts';
import type { TestServer } from '../../api/server.ts';
import { car, changesFor, person, pricedProposal, readExample } from '../api-client.ts';
import { startProposal } from '../api-client.ts';
import { billedCustomer } from '../billing.ts';
import { cardToken } from '../card-tokens.ts';
import type { Chance } from '../chance.ts';
import { reportClaim } from '../claims.ts';
import type { Known } from './generated-request.ts';
import { signMandate } from '../hosted-pages.ts';
import { exampleOn, newPartner, tokenOf } from '../partners.ts';
import { policyCalls } from '../policy.ts';
import { buy, reachCheckout, returnPaths, setUpMandate, stepsFor } from '../purchase.ts';
import { withChangeFee, withUpsell } from '../sales-config.ts';
import { questionKinds } from '../question-kinds.ts';
import { sendFile as sendFileAs } from '../sample-files.ts';
import { mailedCode } from '../sign-in/sign-in-client.ts';

const upsell = withUpsell();
export const sceneConfig = {
  ...questionKinds,
  ...upsell,
  ...withChangeFee,
  'halden/products/subscription.json': (json) =>
    Object.assign(json, {
      upsell: 'annual',
      onlineClaims: true,
      paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'],
    }),
};

const today = '2027-01-02';
const range = { from: '2026-12-01', to: today };
const question = 'your-car.tools.receipt';
const filePart = { body: { name: 'file', fileName: 'licence.pdf', type: 'application/pdf' } };
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };
const conviction = {
  code: 'SP30',
  convictionDate: '2026-01-05',
  penaltyGiven: false,
  fineGiven: true,
  fineAmount: 100,
  banGiven: false,
};

/** One answer at a time, or a whole driver or example, and every other kind of change. */
function changeLists() {
  const { answers } = readExample('young-driver');
  answers['start-date'].startDate = today;
  delete answers['contact-details'].email;
  const { 'additional-drivers': drivers, ...others } = answers;
  const singles = [
    ...changesFor(others),
    legal,
    { ...legal, changeType: 'REMOVE_COVER' },
    { ...legal, changeType: 'REQUEST_COVER_OPTION', selected: true },
    { changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 250 },
    { changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType: 'MONTHLY' },
    { changeType: 'REMOVE_PROFILE', profileCode: 'p1' },
  ].map((change) => [change]);
  const licence = {
    ...answers['about-you'].drivingLicence,
    hasConvictions: true,
    convictions: [conviction],
  };
  const deep = [
    changesFor({ drivers }),
    [person('drivingLicence', licence)],
    [
      person('hasClaims', true),
      person('vehicleClaimsHistory', answers['about-you'].vehicleClaimsHistory),
    ],
    [car('vehicle', answers['your-car'].vehicle)],
    [person('address', answers['about-you'].address)],
  ];
  return { answers, singles, deep };
}

export async function setScenes(server: TestServer, chance: Chance) {
  const { url, anyone } = server;
  const email = 'sam.tarrow@example.com';
  const [sam, debtor] = [
    await billedCustomer(url, email),
    await billedCustomer(url, 'debtor@example.com'),
  ];
  await debtor.bankWill('fail', 2);
  await anyone.post('/sandbox/clock', { now: `${today}T12:00:00Z` });
  const { client, policyId, accountId } = sam;
  const get = async (path: string) => (await client.get(`/api${path}`)).body;
  const newQuote = (alter?: (answers: any) => void, request = {}) =>
    pricedProposal(
      client,
      (all) => {
        delete all['contact-details'];
        alter?.(all);
      },
      'standard',
      request,
    );
  async function atCheckout() {
    const proposal = await newQuote();
    await reachCheckout(client, proposal);
    return { proposalCode: proposal.code, method: 'CARD' };
  }
  async function changeToPayFor() {
    const proposal = await newQuote();
    await proposal.change({
      changeType: 'SELECT_PAYMENT_SCHEDULE',
      paymentScheduleType: 'SINGLE_PAYMENT',
    });
    const policy = policyCalls(client, (await buy(client, proposal, 'CARD')).policyId);
    return { adjustmentId: (await policy.adjust(legal)).body.adjustmentId };
  }
  const terms = { revision: undefined, loadingPercent: 25, endorsements: ['TRACKER_REQUIRED'] };
  async function referredQuote() {
    const { code } = await newQuote((all) => (all['your-car'].modifications = true));
    return { ...terms, proposalCode: code };
  }
  async function referredChange() {
    const { body } = await sam.adjust(car('annualMileage', chance.between(50_001, 99_999)));
    return { ...terms, adjustmentId: body.adjustmentId };
  }
  const sendFile = (path: string) => sendFileAs(url, client, path);
  async function staged() {
    await sendFile(`/documents/upload/stage/${policyId}`);
    return { fileName: 'licence.pdf', fileNames: ['licence.pdf'] };
  }
  async function unmatched() {
    const quote = await newQuote((all) => (all['about-you'].lastName = 'Unmatched'));
    await stepsFor(client, quote).identity();
    return quote.code;
  }
  async function waiting() {
    const { body } = await admin.get(`/api/admin/work?subjectId=${await unmatched()}`);
    return { itemId: body[0].itemId, outcome: 'cleared' };
  }
  const newAddress = () => `moved${chance.between(1, 999_999)}@example.com`;
  async function mover() {
    const user = await server.user(newAddress());
    return { customer: { client: user, userId: user.userId }, email: newAddress };
  }
  /** The unknown codes sent to one route must not use up the next one's guesses. */
  async function withPromoCode() {
    await server.db.delete(allowanceUses);
    return { proposalCode: (await newQuote()).code, promoCode: 'WELCOME10' };
  }
  const byPhone = async (more: Known) => ({ ...more, token: await cardToken(url), country: 'GB' });
  const inArrears = { customer: debtor, accountId: debtor.accountId };
  const events = async (provider: string) => {
    const sent = (await anyone.get('/sandbox/webhooks')).body.filter(
      (each) => each.provider === provider,
    );
    return { body: () => chance.pick<any>(sent).body };
  };

  await reportClaim(url, { policyId });
  const proposal = await newQuote();
  const { answers, singles, deep } = changeLists();
  const [{ policyNumber }] = await get('/policies');
  const product = await get('/products/subscription');
  const [, configHash, moduleHash] =
    /validators\/(\w+)\/(\w+)\.js/.exec(product.validatorsUrl) ?? [];
  const oneOf =
    (...values: unknown[]) =>
    () =>
      chance.pick(values);
  const everywhere: Known = {
    ...returnPaths,
    customer: sam,
    policyId,
    policyNumber,
    accountId,
    configHash,
    moduleHash,
    email,
    proposalCode: proposal.code,
    source: proposal.code,
    clientReference: accountId,
    externalReference: proposal.first.externalReference,
    statementId: oneOf('next', (await sam.statements())[0].statementId),
    adjustmentId: (await sam.adjust(legal)).body.adjustmentId,
    claimReference: 'CL-1',
    claimType: oneOf('THEFT', 'ACCIDENT_NOT_AT_FAULT'),
    schemeCode: 'subscription',
    profile: 'subscription',
    brand: 'halden',
    backBookId: undefined,
    docId: 'policy-schedule',
    purpose: 'identity',
    changes: () => chance.pick(chance.oneIn(3) ? deep : singles),
    coverStart: today,
    occurredDate: today,
    firstName: 'Sam',
    lastName: 'Tarrow',
    phone: '07700 900123',
    telephone: '020 7946 0100',
    dateOfBirth: '1988-07-14',
    postalCode: 'M1 1AE',
    callbackUrl: `${url}/back`,
    privacyPolicyUrl: '/contact',
    imageUrl: '/logo.svg',
    settings: { marketingPreferences: { email: false, phone: false, sms: true } },
    table: 'conviction',
    entry: 'SP30',
    searchTerm: 'SP',
    query: oneOf('Tarrow', email, policyNumber),
    vrn: 'AB12CDE',
    year: 2023,
    make: 'Volvo',
    model: 'XC40',
    text: 'M1 1AE',
    container: undefined,
  };

  /** What a route needs besides, made just before its turn because its requests may use it up. */
  const scenes: Record<string, () => Known | Promise<Known>> = {
    'POST /proposals/{proposalCode}/account': atCheckout,
    'POST /customerAccounts': atCheckout,
    'POST /feeWaivers': async () => ({
      subject: 'adjustment',
      id: (await changeToPayFor()).adjustmentId,
      note: 'Our mistake',
    }),
    'PUT /proposals/{proposalCode}/paymentMethod': async () => {
      const { mandateId } = await setUpMandate(client, await newQuote());
      return { proposalCode: (await newQuote()).code, paymentMethodId: mandateId };
    },
    'PUT /proposals/{proposalCode}/promoCode': withPromoCode,
    'GET /promotions': withPromoCode,
    'POST /stripe/checkout/proposal/{proposalCode}': atCheckout,
    'POST /stripe/moto/checkout/proposal/{proposalCode}': async () =>
      byPhone({ ...(await atCheckout()), adjustmentId: undefined }),
    'POST /proposals/{proposalCode}/bind': async () => {
      const bought = await newQuote();
      await buy(client, bought, 'DIRECT_DEBIT');
      return { proposalCode: bought.code };
    },
    'POST /policyAdjustments': async () => {
      const bought = { policyId: (await buy(client, await newQuote(), 'CARD')).policyId };
      const lists = () => [
        [car('annualMileage', chance.between(1, 30_000))],
        chance.pick(singles),
        chance.pick(deep),
      ];
      const kinds = () => [
        ...lists().map((changes) => ({ adjustmentType: 'MTA', changes })),
        { adjustmentType: chance.pick(['MTA', 'SDA']), changes: lists()[0], effectiveAt: today },
        {
          adjustmentType: 'CAN',
          reason: 'Other|Moving abroad',
          effectiveAt: '2027-01-20T00:00:00Z',
        },
      ];
      return { body: () => ({ ...bought, ...chance.pick(kinds()) }) };
    },
    'POST /stripe/checkout/mta/{adjustmentId}': changeToPayFor,
    'POST /stripe/moto/checkout/mta/{adjustmentId}': async () => byPhone(await changeToPayFor()),
    'POST /stripe/settle/{accountId}': () => inArrears,
    'POST /stripe/moto/settle/{accountId}': () =>
      byPhone({ ...inArrears, adjustmentId: undefined }),
    'GET /admin/proposals/{proposalCode}/referral': referredQuote,
    'GET /admin/proposals/{proposalCode}/referral/case': referredQuote,
    'POST /proposals/{proposalCode}/referral': referredQuote,
    'POST /admin/proposals/{proposalCode}/referral/decision': referredQuote,
    'GET /admin/adjustments/{adjustmentId}/referral/case': referredChange,
    'POST /policyAdjustments/{adjustmentId}/referral': referredChange,
    'POST /admin/adjustments/{adjustmentId}/referral/decision': referredChange,
    'POST /policyAdjustments/{adjustmentId}/resume': async () => {
      const { adjustmentId } = await referredChange();
      const decision = { decision: 'accept', note: 'Seen' };
      await admin.post(`/api/admin/adjustments/${adjustmentId}/referral/decision`, decision);
      return { adjustmentId };
    },
    'POST /admin/proposals/{proposalCode}/checks/{kind}/clear': async () => ({
      proposalCode: await unmatched(),
      kind: 'identity',
    }),
    'POST /proposals/{proposalCode}/evidence': async () => {
      const proposalCode = await unmatched();
      const { fileId } = await sendFile(
        `/proposals/${proposalCode}/files?question=evidence.licence`,
      );
      return { proposalCode, fileIds: [fileId] };
    },
    'GET /admin/work/{itemId}': waiting,
    'PUT /admin/work/{itemId}/holder': waiting,
    'POST /admin/work/{itemId}/decision': waiting,
    'POST /customerAccounts/{accountId}/credits': () => ({ amount: 100 }),
    'POST /admin/customers': () => ({ email: () => `new${chance.between(1, 9999)}@example.com` }),
    'POST /admin/customer/email': mover,
    'POST /admin/customer/erasure': async () => {
      const { customer } = await mover();
      const eraser = await server.admin(customer.userId, knownPermissions([]));
      const { revision } = (await eraser.get('/api/admin/customer/erasure')).body;
      return { customer, revision };
    },
    'POST /admin/policies/{policyId}/claims': () => ({ isSeparate: true }),
    'POST /admin/claims/{claimReference}/correct': () => ({ isSeparate: true }),
    'POST /admin/claims/{claimReference}/withdraw': async () => {
      await reportClaim(url, { policyId, claimReference: 'CL-0' });
      return { claimReference: 'CL-0' };
    },
    'POST /policyholder/email': mover,
    'POST /policyholder/email/confirm': async () => {
      const [{ customer }, to] = [await mover(), newAddress()];
      await customer.client.post('/api/policyholder/email', { email: to });
      // The spoilt requests come first, and would use up its five tries.
      await server.db.update(signInCodes).set({ attempts: -1000 });
      return { customer, code: await mailedCode(url, to) };
    },
    'GET /admin/business': () => ({ ...range, period: 'month', partner: '-' }),
    'GET /admin/business/funnels': () => ({ ...range, partner: '-' }),
    'POST /admin/reports': () => range,
    'GET /partner/reports/premiums': () => range,
    'GET /partner/reports/cover': () => range,
    'GET /reports/download': async () => {
      const { body } = await admin.post('/api/admin/reports', { report: 'cover', ...range });
      return { link: new URL(body.location).searchParams.get('link') };
    },
    'GET /documents/open': async () => {
      const link = await get(`/documents/policy/${policyId}/policy-schedule`);
      return { link: new URL(link.location, url).searchParams.get('link') };
    },
    'POST /form/validation/{form}': () => {
      const forms = ['your-car', 'about-you', 'contact-details', 'your-cover', 'start-date'];
      let form: string;
      return {
        form: () => (form = chance.pick([...forms, 'replacement-car'])),
        data: () => answers[form] ?? answers['your-car'],
        policyId: oneOf(undefined, undefined, policyId),
      };
    },
    'GET /lookup/address/{id}': async () => ({
      id: (await get('/lookup/addresses?text=3%20Spindle%20Street')).find(
        (match) => !match.container,
      ).id,
    }),
    'POST /goCardless/mandates': async () => {
      const flow = (await client.post('/api/goCardless/flows', returnPaths)).body;
      await signMandate(flow.redirectUrl);
      return { redirectFlowId: flow.redirectFlowId };
    },
    'PATCH /proposals/{proposalCode}/promotions/{promoId}': async () => ({
      proposalCode: (await newQuote(undefined, { promoCode: 'RETAILER' })).code,
      promoId: 'retailer',
      promotionActivationCode: 'HALDEN-4827',
    }),
    'POST /proposals': () => ({
      source: oneOf(undefined, 'retailer'),
      externalReference: () => `REF-${chance.between(1, 9999)}`,
      promoCode: 'WELCOME10',
      data: { orderNumber: 'A-1' },
    }),
    'PATCH /proposals/{proposalCode}': async () => ({ proposalCode: (await newQuote()).code }),
    'DELETE /proposals/{proposalCode}': async () => ({
      proposalCode: (await startProposal(client)).code,
    }),
    'PUT /proposals/{proposalCode}/terms': async () => ({
      revision: (await proposal.read()).revision,
      data: { answersConfirmed: true, termsAndConditions: true },
    }),
    'POST /insights/feedback': () => ({ tags: { proposalCode: proposal.code } }),
    'POST /documents/upload/commit/{policyId}': staged,
    'DELETE /documents/upload/stage/{policyId}/{fileName}': staged,
    'POST /documents/upload/stage/{policyId}': () => filePart,
    'POST /policies/{policyId}/files': () => ({ ...filePart, question }),
    'POST /proposals/{proposalCode}/files': async () => ({
      ...filePart,
      question,
      proposalCode: (await startProposal(client)).code,
    }),
    'GET /policies/{policyId}/files/{fileId}': () =>
      sendFile(`/policies/${policyId}/files?question=${question}`),
    'GET /proposals/{proposalCode}/files/{fileId}': async () => {
      const { code } = await startProposal(client);
      return {
        proposalCode: code,
        ...(await sendFile(`/proposals/${code}/files?question=${question}`)),
      };
    },
    'GET /policies/{policyId}/uploads/{uploadId}': async () => ({
      uploadId: (await get(`/policies/${policyId}/uploads`))[0].uploadId,
    }),
    'POST /proposals/merge': async () => {
      const visitor = await server.visitor();
      return {
        proposalCode: (await startProposal(visitor)).code,
        sourceAccessToken: visitor.token,
      };
    },
    'POST /partner/quotes': () => ({ answers: exampleOn(today) }),
    'POST /proposals/link': async () => {
      const request = { schemeCode: 'subscription', answers: exampleOn(today) };
      const { body } = await (await newPartner(url)).post('/api/partner/quotes', request);
      return { token: tokenOf(body.url), anyAccount: true };
    },
    'POST /session/back-book': async () => {
      const saved = await pricedProposal(await server.visitor());
      return { externalReference: saved.first.externalReference };
    },
    'POST /webhooks/stripe': () => events('stripe'),
    'POST /webhooks/goCardless': () => events('goCardless'),
    'POST /webhooks/claims': () => ({
      body: () => ({
        policyId,
        claim: {
          claimReference: `CL-${chance.between(2, 999)}`,
          status: 'ACTIVE',
          claimType: 'THEFT',
          insuredName: 'Sam Tarrow',
          occurredDate: today,
        },
      }),
    }),
  };
  const admin = await server.admin(sam.userId, knownPermissions([]));
  return {
    adminToken: admin.token,
    sceneFor: async (route: string): Promise<any> => ({
      ...everywhere,
      ...(await scenes[route]?.()),
    }),
  };
}
