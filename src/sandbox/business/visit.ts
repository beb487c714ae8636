// One visitor's quote, through the same routes as anyone's.
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import type { PartnerQuote, Proposal, SandboxKey, Session } from '#schemas/generated/api.ts';
import type { Example } from '#schemas/generated/config.ts';
import { found, type Api, type ServedBrand } from '#server/platform/index.ts';
import { silentDomain } from '../mail/simulator.ts';
import { acceptTerms, buyQuote, cancelPolicy, priceExample } from '../policies/buy-example.ts';
import { playCustomer, signUp, type Customer } from '../policies/customer.ts';
import { cutShort, withRoles, type Examples } from './answers.ts';
import { pick, type Visitor } from './plan.ts';

export interface Shop {
  app: Api;
  host: string;
  brand: ServedBrand;
  examples: Examples;
  /** By partner, made when first needed. */
  keys: Map<string, string>;
}

/** What a visitor will do on a later day. */
export interface Sequel {
  day: LocalDate;
  play(): Promise<unknown>;
}

async function quoteThrough(
  partner: string,
  { app, host, keys }: Shop,
  { scheme, answers }: Example,
): Promise<PartnerQuote> {
  const wanted = { partner, scopes: ['quotes'] };
  const key =
    keys.get(partner) ??
    (await playCustomer(app, host).call<SandboxKey>('POST', '/sandbox/keys', wanted)).key;
  keys.set(partner, key);
  const body = { schemeCode: scheme, answers };
  return playCustomer(app, host, key).call<PartnerQuote>('POST', '/api/partner/quotes', body);
}

function followLink(customer: Customer, link: string): Promise<Proposal> {
  return customer.call('POST', '/api/proposals/link', { token: new URL(link).hash.slice(1) });
}

async function passerBy({ app, host }: Shop): Promise<Customer> {
  const session = await playCustomer(app, host).call<Session>('POST', '/api/session');
  return playCustomer(app, host, session.accessToken);
}

export async function playVisit(
  shop: Shop,
  { id, partner, outcome, chance }: Visitor,
  today: LocalDate,
): Promise<Sequel | undefined> {
  const { app, host, brand, examples } = shop;
  // A few rules account for most referrals.
  const chosen =
    outcome === 'referred'
      ? pick(examples.referred, chance('example') ** 3)
      : pick(examples.priced, chance('example'));
  if (!chosen) return undefined;
  const product = found(brand.products.get(chosen.scheme), 'scheme');
  const email = `visitor-${id}@${silentDomain}`;
  const example = withRoles(product, chosen, { email, startDate: today });
  const goesOn = ['accepts', 'buys', 'cancels'].includes(outcome);

  const link = partner && (await quoteThrough(partner, shop, example)).url;
  if (link && !goesOn) return undefined;
  const customer = goesOn ? (await signUp(app, host, email)).customer : await passerBy(shop);
  // More leave early than late.
  const answered =
    outcome === 'stops' ? cutShort(product, example, chance('stop') ** 1.4) : example;
  const quote = link
    ? await followLink(customer, link)
    : await priceExample(customer, product, answered, {});
  if (outcome === 'accepts') await acceptTerms(customer, product, quote);
  if (!goesOn || outcome === 'accepts') return undefined;

  // Where the product allows it: a Direct Debit's many webhooks would double the wait.
  const bought = await buyQuote(customer, product, quote, 'CARD');
  if (outcome !== 'cancels') return undefined;
  const day = addDays(today, 1 + Math.floor(chance('cancels') * 20));
  return { day, play: () => cancelPolicy(customer, bought.policyId) };
}
