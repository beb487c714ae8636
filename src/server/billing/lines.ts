// A statement's lines, in the reader's language.
import type { PostedCover } from '#domain/billing/period-cost.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import { wordsOf } from '#domain/product.ts';
import { addDays } from '#foundation/calendar.ts';
import type { Translate } from '#renderer/engine/index.ts';
import type { StatementLine, StatementLineType } from '#schemas/generated/api.ts';
import type { Entry, MethodRow } from '#server/money/index.ts';
import type { BillingState } from './state.ts';

/** A ledger entry, or what would be one if the money moved or the statement were issued. */
export interface Item extends Omit<Entry, 'transactionId' | 'key' | 'accountId' | 'postings'> {
  status?: StatementLine['status'];
}

const coverKeys = { MAIN: 'cover', OPTIONAL: 'optional_cover', DISCOUNT: 'promotion' };

const journalKeys: Partial<Record<StatementLineType, string>> = {
  CREDIT_JOURNAL: 'write_off',
  DEBIT_JOURNAL: 'write_back',
};

/** Of a card that was not saved, nothing is known. */
export function describeMethod(method: MethodRow | undefined, translate: Translate): string {
  if (!method) return translate('statements.methods.card');
  const { cardBrand = '', last4 = '', accountNumberEnding = '' } = method.details;
  const brand = cardBrand.charAt(0).toUpperCase() + cardBrand.slice(1);
  return method.type === 'CARD'
    ? translate('statements.methods.savedCard', { brand, ending: last4 })
    : translate('statements.methods.directDebit', { ending: accountNumberEnding });
}

function describeCover({ terms, term, visit }: BillingState, cover: PostedCover) {
  const { coverType, coverGroup, subType, from, period } = cover;
  const { product } = terms.find(({ policy }) => policy.policyId === cover.policyId) ?? term;
  const words = wordsOf(product, visit.language).product;
  const descriptions = {
    MAIN: visit.translate('statements.lines.cover'),
    OPTIONAL: words.covers[coverGroup]?.title ?? coverGroup,
    DISCOUNT: words.promotions?.[coverGroup]?.name ?? visit.translate('statements.lines.promotion'),
  };
  return {
    descriptionKey: coverKeys[coverType],
    descriptionValue: coverGroup,
    description: descriptions[coverType],
    subType,
    subTypeDescription: subType && visit.translate(`statements.changes.${subType}`),
    servicePeriodStart: from,
    servicePeriodEnd: addDays(period.end, -1),
  };
}

export function presentLine(
  billing: BillingState,
  methods: readonly MethodRow[],
  item: Item,
): StatementLine {
  const { type, source, amount, taxAmount, cover, paymentId, status = 'SETTLED' } = item;
  const { translate } = billing.visit;
  const key = journalKeys[type] ?? type.toLowerCase();
  const payment = billing.payments.find(({ id }) => id === paymentId);
  const method = methods.find(({ id }) => id === payment?.methodId);
  return {
    type,
    group: movesMoney(type) ? 'PAYMENT' : 'INVOICE',
    source: source ?? undefined,
    ...(cover
      ? describeCover(billing, cover)
      : { descriptionKey: key, description: translate(`statements.lines.${key}`) }),
    paymentMethodDescription: payment && describeMethod(method, translate),
    amount,
    taxAmount,
    effectiveAt: item.effectiveAt.toISOString(),
    status,
  };
}
