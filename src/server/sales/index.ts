// From a priced quote to a policy: the steps of a purchase, checkout and payments by phone.
export { salesModule } from './module.ts';
export { prepareDelivery } from './checkout/deliver.ts';
export { methodWithdrawn } from './checkout/set-up-mail.ts';
export { resultsOf } from './purchase/steps.ts';
