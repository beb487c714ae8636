// Proposals, with their promotions, upgrades, checks, retrieval and back-books.
export { quotesModule } from './module.ts';
export { loadBook } from './back-books/load-book.ts';
export { backBookAuthor } from './back-books/prefill.ts';
export { formatRemarks } from './back-books/remarks.ts';
export { backBookEntries } from './back-books/tables.ts';
export { screenNewcomers } from './checks/screening.ts';
export { checkPending, startCheckOnce } from './checks/start-check.ts';
export { failedScreenings } from './checks/tables.ts';
export {
  checkSubject,
  currentCheck,
  followVerdicts,
  isClear,
  undecidedChecks,
} from './checks/verdict.ts';
export { settleFiles } from './files/hand-on.ts';
export {
  keepAnswerFile,
  listAnswerFiles,
  readAnswerFile,
  requireOwnFiles,
  sentFiles,
  type FileHolder,
} from './files/service.ts';
export { countEarlierQuotes } from './progress/backfill.ts';
export { deletedQuotes } from './progress/tables.ts';
export { startProgress, trackProgress } from './progress/track.ts';
export { auditProposal, sidesOf } from './proposals/audit.ts';
export {
  answerRecord,
  partnerAuthor,
  readRenewalChoice,
  refuseChanges,
} from './proposals/changes.ts';
export { watchQuote } from './proposals/expiry.ts';
export { newProposalRow } from './proposals/new-row.ts';
export {
  bringUpToDate,
  openProposal,
  openProposalRow,
  withProposal,
  type OpenProposal,
} from './proposals/open-proposal.ts';
export { priceOf, recordDecision } from './proposals/events.ts';
export { checkPlateOfSale, checkPlateOfSave } from './proposals/plate.ts';
export {
  creditOf,
  deleteProposalRow,
  findOutline,
  findProposal,
  insertProposal,
  listProposalRows,
  lockAnyProposal,
  lockOwner,
  lockProposal,
  moveGrants,
  ownsQuote,
  updateProposalRow,
} from './proposals/queries.ts';
export { newReference, referenceKey, referenceKeySql } from './proposals/reference.ts';
export { followReferral, referralWork, withdrawReferral } from './proposals/referral.ts';
export { erasureKind, insertQuotes, keptUntil } from './proposals/retention.ts';
export { reviseProposal } from './proposals/revise.ts';
export { revisionOf } from './proposals/revision.ts';
export {
  chooseAutoRenewal,
  presentProposal,
  productOnSale,
  refuseIfBought,
  updateProposal,
} from './proposals/service.ts';
export {
  proposals,
  type CheckKind,
  type ProposalRow,
  type StoredCheck,
} from './proposals/tables.ts';
export { describeRetrieval, retrievalUrl } from './retrieval/pages.ts';
export { campaignVisits } from './tracking/tables.ts';
export {
  coverDaysOf,
  handoverOfQuote,
  handoverTo,
  mayBePaired,
  neverRan,
  partnerOf,
} from './upgrades/handover.ts';
export { refreshOffer, shareOffer, withdrawOffer } from './upgrades/offer.ts';
export { offerOnPolicy } from './upgrades/service.ts';
