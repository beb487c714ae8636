// A statement's lines, in the reader's language.
import { nameOfFee } from '#domain/billing/fee-names.ts';
import type { PostedFee } from '#domain/billing/fees.ts';
import type { PostedCover } from '#domain/billing/period-cost.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import { wordsOf, type Product } from '#domain/product.ts';
import { addDays } from '#foundation/calendar.ts';
import type { Translate } from '#renderer/engine/index.ts';
import type { StatementLine, StatementLineType } from '#schemas/generated/api.ts';
import type { Entry, MethodRow } from '#server/money/index.ts';
import type { BillingState } from './state.ts';

/** A ledger entry, or what would be one if the money moved or the statement were issued. */
export interface Item extends Omit<
  Entry,
  'transactionId' | 'key' | 'accountId' | 'adjustmentId' | 'postings'
> {
  status?: StatementLine['status'];
}

const coverKeys = {
  MAIN: 'cover',
  OPTIONAL: 'optional_cover',
  DISCOUNT: 'promotion',
  CREDIT_CHARGE: 'credit_charge',
};

/** For what is neither cover nor a fee. */
const journalKeys: Partial<Record<StatementLineType, string>> = {
  CREDIT_NOTE: 'goodwill',
  INVOICE: 'goodwill_back',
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

function productOf({ terms, term }: BillingState, policyId: string): Product {
  return (terms.find(({ policy }) => policy.policyId === policyId) ?? term).product;
}

export function describeFee(billing: BillingState, fee: PostedFee) {
  const { visit } = billing;
  const name = nameOfFee(productOf(billing, fee.policyId), fee, visit);
  const description = fee.undoes ? visit.translate(`charges.${fee.undoes.as}`, { name }) : name;
  return { descriptionKey: 'fee', descriptionValue: fee.id, description };
}

function describeCover(billing: BillingState, cover: PostedCover) {
  const { visit } = billing;
  const { coverType, coverGroup, subType, from, period } = cover;
  if (coverType === 'DEPOSIT') {
    const description = visit.translate(`charges.deposit.${coverGroup}`);
    return { descriptionKey: 'deposit', description };
  }
  const words = wordsOf(productOf(billing, cover.policyId), visit.language).product;
  const descriptions = {
    MAIN: visit.translate('statements.lines.cover'),
    CREDIT_CHARGE: visit.translate('charges.credit.charge'),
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
  const { type, source, amount, taxAmount, cover, fee, paymentId, status = 'SETTLED' } = item;
  const { translate } = billing.visit;
  const key = journalKeys[type] ?? type.toLowerCase();
  const payment = billing.payments.find(({ id }) => id === paymentId);
  const method = methods.find(({ id }) => id === payment?.methodId);
  return {
    type,
    group: movesMoney(type) ? 'PAYMENT' : 'INVOICE',
    source: source ?? undefined,
    ...((cover && describeCover(billing, cover)) ??
      (fee && describeFee(billing, fee)) ?? {
        descriptionKey: key,
        description: translate(`statements.lines.${key}`),
      }),
    paymentMethodDescription: payment && describeMethod(method, translate),
    amount,
    taxAmount,
    effectiveAt: item.effectiveAt.toISOString(),
    status,
  };
}
