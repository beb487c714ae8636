// Renews each real policy under the old configuration and the new. Only sums and counts come out.
import { sum, type Pence } from '#domain/money.ts';
import type { Product } from '#domain/product.ts';
import type { BookedTerm } from '#domain/renewal/book.ts';
import { evaluateRenewal, nextTerm, renewalAuthor } from '#domain/renewal/next-term.ts';
import { discountAfter, yearsEarned } from '#domain/renewal/no-claims.ts';
import { renewalDay, reviewTypeOf, windowOpensOn } from '#domain/renewal/review.ts';
import type { Formats } from '#schemas/generated/config.ts';
import { rowsRead } from './coverage/rows-read.ts';
import type { Products } from './coverage/targets.ts';
import { impactOf, type Impact } from './impact.ts';
import { outcomeOf } from './outcome.ts';
import type { Replay } from './replay.ts';

export interface BookImpact {
  product: string;
  formats: Formats;
  /** Renewals under the new configuration, against the same renewals under the old. */
  impact: Impact;
  /** Of those with a new renewal price: how it stands to what they pay now. */
  againstNow: { dearer: number; now: Pence; renewed: Pence };
}

/** A smaller group could point to a person. */
const smallestGroup = 10;

const record = { by: renewalAuthor, at: '', language: '', configHash: '' };

function renew({ before: old, after: next }: Products, term: BookedTerm): Replay {
  const { state, claims, renewalCycle } = term;
  const earned = yearsEarned(old.definition.settings.policyTerm, renewalCycle);
  const noClaims = discountAfter(old, state, claims, earned);
  const ending = { product: old, state, claims, noClaims, start: renewalDay(old, term) };
  const pricedOn = windowOpensOn(old, term);
  const under = (product: Product): typeof state => nextTerm(product, ending, pricedOn, record);
  const renewed = under(next);
  const rows = rowsRead(next, renewed, evaluateRenewal(next, renewed, pricedOn));
  return {
    before: outcomeOf(old, under(old)),
    after: outcomeOf(next, renewed),
    asked: [],
    invalid: [],
    rows: { before: [], after: rows },
  };
}

export function replayBook(products: Products, book: readonly BookedTerm[]): BookImpact[] {
  const { brand, schemeCode, formats } = products.before.definition;
  if (reviewTypeOf(products.before) === 'NEVER') return [];
  const replays = book
    .filter((term) => term.brand === brand && term.schemeCode === schemeCode)
    .map((term) => ({ ...renew(products, term), now: outcomeOf(products.before, term.state) }));
  const prices = replays.flatMap(({ now, after }) =>
    now.premium && after.premium
      ? { now: now.premium.termPremium, renewed: after.premium.termPremium }
      : [],
  );
  const againstNow = {
    dearer: prices.filter(({ now, renewed }) => renewed > now).length,
    now: sum(prices.map(({ now }) => now)),
    renewed: sum(prices.map(({ renewed }) => renewed)),
  };
  return [
    {
      product: `${brand}/${schemeCode}`,
      formats,
      impact: impactOf(replays, smallestGroup),
      againstNow,
    },
  ];
}
