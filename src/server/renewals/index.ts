// The end of a term: the offer, its notice, and the next term.
export { renewalsModule } from './module.ts';
export { sendNotice } from './notice.ts';
export { findRenewal, hasLapsed, lockTerm, nextTermId, updateRenewal } from './queries.ts';
export { claimsChanged, offeredOn, reviseForClaim, reviseRenewal, workOut } from './offer.ts';
