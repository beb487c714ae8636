// Accounts, the ledger, ways to pay, card attempts, and payments and refunds on their way.
export { moneyModule } from './module.ts';
export {
  balanceOf,
  entriesIn,
  entriesOf,
  post,
  type Entry,
  type NewTransaction,
} from './accounts/ledger.ts';
export {
  accountFor,
  accountsOf,
  findAccount,
  insertAccount,
  lockAccount,
  ownAccount,
  updateAccount,
} from './accounts/queries.ts';
export { accountReview, attachMethod, planReview, reviewAt } from './accounts/reminders.ts';
export { customerAccounts, ledgerTransactions, type AccountRow } from './accounts/tables.ts';
export {
  afterTryingReview,
  chooseAttempt,
  openAttempt,
  reviewAttempts,
  sendToCardPage,
  type CardPageOptions,
  type ChooseAttempt,
  type Order,
} from './card-attempts/card-pages.ts';
export { actorOn, auditAttempt, fulfil, reviewAttempt } from './card-attempts/fulfil.ts';
export {
  findAttempt,
  latestAttempt,
  moveAttempts,
  updateAttempt,
} from './card-attempts/queries.ts';
export { cardAttempts, type Attempt } from './card-attempts/tables.ts';
export { closeCardPages, watchAttempt } from './card-attempts/watch.ts';
export { reviewPayment } from './payments/collection.ts';
export { reviewMandate } from './payments/mandate-status.ts';
export {
  cardMethod,
  findMethod,
  listMethods,
  presentMethod,
  saveMethod,
} from './payments/methods.ts';
export {
  outstandingOn,
  paidTowards,
  paymentsOf,
  refundsOf,
  type NewPayment,
} from './payments/payments.ts';
export {
  choosableMethods,
  methodOfQuote,
  moveQuoteMethods,
  payQuoteWith,
  quoteToPay,
} from './payments/quote-methods.ts';
export { reviewRefund } from './payments/refunds.ts';
export { requestPayment, requestRefund, withdrawPayment } from './payments/requests.ts';
export {
  askAgainForPayment,
  retryRefund,
  stopRefund,
  findPayment,
  findRefund,
} from './payments/staff-work.ts';
export {
  mandateFlows,
  paymentMethods,
  type FlowRow,
  type MethodRow,
  type PaymentRow,
  type RefundRow,
} from './payments/tables.ts';
export { moneyOf } from './records.ts';
export { recordPaymentEvent } from './payments/events.ts';
