import { join } from 'node:path';
import { readExample } from '#config/read-example.ts';
import type { Product } from '#domain/product.ts';
import { changesFromForm } from '#domain/proposal/changes/form-changes.ts';
import { isList, isRecord } from '#foundation/data.ts';
import type {
  Adjustment,
  CardRedirect,
  Change,
  Checkout,
  MandateFlow,
  Proposal,
} from '#schemas/generated/api.ts';
import type { CheckoutMethod, Example, PaymentScheduleType } from '#schemas/generated/config.ts';
import { found, type ServedBrand } from '#server/platform/index.ts';
import { cardThatSucceeds } from '../cards/samples.ts';
import type { Customer } from './customer.ts';

const returnPaths = { successUrl: '/', cancelUrl: '/' };
const card = { number: cardThatSucceeds, expiry: '12/99', cvc: '123' };
const bankAccount = { name: 'Successful Payer', sortCode: '200000', accountNumber: '55779911' };

export async function openExample(
  configFolder: string,
  brand: ServedBrand,
  name: string,
): Promise<{ product: Product; example: Example }> {
  const file = join(configFolder, brand.id, 'examples', `${name}.json`);
  const example = found((await readExample(file)).example, 'example');
  return { example, product: found(brand.products.get(example.scheme), 'scheme') };
}

/** The example's answers to the sections that this proposal's owner is asked. */
export function changesFor(
  { definition }: Product,
  example: Example,
  proposal: Proposal,
): Change[] {
  const asked = definition.sections.filter((form) =>
    proposal.sections.some(({ id }) => id === form.id),
  );
  const answers = asked.flatMap((form) => {
    const given = example.answers[form.id];
    if (!isList(given)) return isRecord(given) ? changesFromForm(form, given) : [];
    return given.flatMap((entry, index) =>
      changesFromForm(form, entry, { profileCode: `p${index + 1}`, isNew: true }),
    );
  });
  const covers = (example.optionalCovers ?? []).map((coverCode): Change => ({
    changeType: 'ADD_COVER',
    coverCode,
  }));
  return [...answers, ...covers];
}

async function pay(
  customer: Customer,
  proposalCode: string,
  method?: CheckoutMethod,
): Promise<void> {
  const path = `/api/proposals/${proposalCode}/checkout${method ? `?method=${method}` : ''}`;
  const checkout = await customer.call<Checkout>('GET', path);
  if (checkout.needsMandate) {
    const flow = await customer.call<MandateFlow>('POST', '/api/goCardless/flows', {
      ...returnPaths,
      proposalCode,
    });
    await customer.submit(flow.redirectUrl, bankAccount);
    await customer.call('POST', '/api/goCardless/mandates', {
      redirectFlowId: flow.redirectFlowId,
    });
  }
  if (!checkout.needsCard) return;
  const page = await customer.call<CardRedirect>(
    'POST',
    `/api/stripe/checkout/proposal/${proposalCode}`,
    { ...returnPaths, method },
  );
  await customer.submit(page.url, card);
}

interface Choices {
  coverStart?: string;
  schedule?: PaymentScheduleType;
}

/** Deletes the quote if `steps` fail, so that no half of one is left. */
async function orDiscard<Result>(
  customer: Customer,
  path: string,
  steps: () => Promise<Result>,
): Promise<Result> {
  try {
    return await steps();
  } catch (error) {
    await customer.call('DELETE', path);
    throw error;
  }
}

export async function priceExample(
  customer: Customer,
  product: Product,
  example: Example,
  { coverStart, schedule }: Choices,
): Promise<Proposal> {
  const draft = await customer.call<Proposal>('POST', '/api/proposals', {
    schemeCode: example.scheme,
    promoCode: example.promotion?.code,
  });
  const path = `/api/proposals/${draft.proposalCode}`;
  return orDiscard(customer, path, async () => {
    const promotionActivationCode = example.promotion?.activationCode;
    const promoId = draft.quote.promotion?.promoId;
    if (promoId && promotionActivationCode) {
      await customer.call('PATCH', `${path}/promotions/${promoId}`, { promotionActivationCode });
    }
    const changes = changesFor(product, example, draft);
    if (schedule)
      changes.push({ changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType: schedule });
    return customer.call<Proposal>('PATCH', path, { applyRating: true, coverStart, changes });
  });
}

export async function acceptTerms(
  customer: Customer,
  product: Product,
  { proposalCode, revision }: Proposal,
): Promise<void> {
  const path = `/api/proposals/${proposalCode}`;
  const checklist = product.questionnaire.forms.get(product.definition.settings.termsChecklist);
  const data = Object.fromEntries(
    [...(checklist?.children.keys() ?? [])].map((name) => [name, true]),
  );
  await customer.call('PUT', `${path}/id-check`);
  await customer.call('PUT', `${path}/terms`, { revision, data });
}

/** Takes every step that a customer would, through the same routes. */
export async function buyQuote(
  customer: Customer,
  product: Product,
  quote: Proposal,
  method?: CheckoutMethod,
): Promise<Proposal> {
  const path = `/api/proposals/${quote.proposalCode}`;
  await orDiscard(customer, path, async () => {
    await acceptTerms(customer, product, quote);
    await customer.call('PUT', `${path}/verify`);
    await customer.call('POST', `${path}/account`);
  });
  await pay(customer, quote.proposalCode, method);
  return customer.call<Proposal>('POST', `${path}/bind`, { method });
}

export async function buyExample(
  customer: Customer,
  product: Product,
  example: Example,
  choices: Choices,
): Promise<Proposal> {
  return buyQuote(customer, product, await priceExample(customer, product, example, choices));
}

export async function cancelPolicy(customer: Customer, policyId?: string): Promise<void> {
  const cancellation = { policyId, adjustmentType: 'CAN', reason: 'Other' };
  const path = '/api/policyAdjustments';
  const { adjustmentId } = await customer.call<Adjustment>('POST', path, cancellation);
  await customer.call('POST', `${path}/${adjustmentId}/commit`);
}
