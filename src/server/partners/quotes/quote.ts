import { randomUUID } from 'node:crypto';
import { visitor, type Product } from '#domain/product.ts';
import { outcomeOf } from '#domain/proposal/changes/example.ts';
import { quoteAnswers } from '#domain/proposal/changes/whole-answers.ts';
import { lastValidDay, type ProposalState } from '#domain/proposal/state/proposal.ts';
import { activeSchedule } from '#domain/rating/premium.ts';
import type { PartnerQuote, PartnerQuoteRequest } from '#schemas/generated/api.ts';
import { settingNames } from '#server/identity/index.ts';
import { ApiProblem, type Partner, type Services, type Visit } from '#server/platform/index.ts';
import {
  answerRecord,
  insertQuotes,
  newProposalRow,
  partnerAuthor,
  productOnSale,
  requireOwnFiles,
  startProgress,
} from '#server/quotes/index.ts';
import { makeLink, unopenedOwner } from './link.ts';

const mostErrors = 100;

/** Never why it was referred or declined, nor what the insurer pays for the sale. */
function priceFor(
  product: Product,
  state: ProposalState,
  visit: Visit,
): Omit<PartnerQuote, 'quoteId' | 'url'> {
  const { status, premium } = outcomeOf(product, state, { ...visit, viewer: visitor });
  const schedule = activeSchedule(state);
  if (!premium || !schedule) return { status: status === 'DECLINED' ? status : 'REFERRAL' };
  const { totalPremium, taxAmount, fees, deposit, totalPayable, apr } = premium;
  const paymentSchedule = schedule.type;
  return {
    status: 'QUOTE',
    premium: { totalPremium, taxAmount, paymentSchedule, fees, deposit, totalPayable, apr },
    validUntil: lastValidDay(product, state),
  };
}

export async function quoteForPartner(
  { db }: Services,
  visit: Visit,
  { name }: Partner,
  request: PartnerQuoteRequest,
): Promise<PartnerQuote> {
  const caller = { ...visit, ownerId: unopenedOwner + randomUUID(), viewer: visitor };
  const product = productOnSale(caller, request);
  const record = { ...answerRecord(caller, product), by: partnerAuthor + name };
  // Account settings, such as whether to send marketing, are the customer's own to choose.
  const given = { answers: request.answers, record, consents: settingNames(visit) };
  const result = quoteAnswers(product, given, visit);
  if ('errors' in result) {
    throw new ApiProblem(422, 'invalid-answers', result.errors.slice(0, mostErrors));
  }

  const { state } = result;
  const blank = newProposalRow(caller, product, state);
  const progress = startProgress(product, blank, visit, { origin: 'prefilled' });
  const row = { ...blank, ...progress, partner: name, partnerQuoteId: blank.proposalCode };
  const url = await db.transaction(async (tx) => {
    await requireOwnFiles(tx, { ...row, product, states: [] }, caller, state);
    await insertQuotes(tx, visit.brand, [row]);
    return makeLink(tx, visit, row);
  });
  return { quoteId: row.partnerQuoteId, ...priceFor(product, state, visit), url };
}
