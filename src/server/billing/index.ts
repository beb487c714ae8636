// What an account owes and when: statements, collection, arrears and refunds.
export { billingModule } from './module.ts';
export { cancellationOf } from './arrears.ts';
export { closingOf } from './closing.ts';
export { giveBackFee, standingFees } from './fees.ts';
export { describeFee } from './lines.ts';
export { billChange } from './invoice.ts';
export { attemptToSaveCard, attemptToSettle, returnFromCardPage } from './paying/cards.ts';
export { reviewMandateRequest } from './paying/direct-debit.ts';
export { collectAtCheckout, reviewAccount, reviewBilling } from './review.ts';
export {
  countStatements,
  lockBilling,
  readBilling,
  readCharges,
  termOf,
  type BillingState,
  type Term,
} from './state.ts';
export { postRefundByBank, stillOwedOf } from './stuck-refunds.ts';
export { presentAccount } from './view.ts';
export { writtenFor, type Billed, type Written } from './written.ts';
