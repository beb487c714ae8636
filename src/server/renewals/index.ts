// The end of a term: the offer, its notice, and the next term.
export { renewalsModule } from './module.ts';
export { sendNotice } from './notice.ts';
export { findRenewal, hasLapsed } from './queries.ts';
export { reviseForClaim, reviseRenewal } from './offer.ts';
