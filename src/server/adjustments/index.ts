// Changes to a policy, and cancellations.
export { adjustmentsModule } from './module.ts';
export { isGone } from './confirm.ts';
export { correctionAfter } from './follow-claims.ts';
export { historyOf } from './history.ts';
export { findAdjustment, updateAdjustment } from './queries.ts';
export {
  changeLapses,
  changeStatus,
  changeWork,
  doubtWork,
  holderOf,
  termsLapse,
} from './referrals.ts';
export { attemptToAdjust, getAdjustment, openAdjustment } from './service.ts';
export { lastOf, onTerms, outcomeOfSteps, stepsAgain } from './steps.ts';
export { adjustments, type AdjustmentRow } from './tables.ts';
export { confirmWithUpgrade } from './upgrade.ts';
