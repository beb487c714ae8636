// Changes to a policy, and cancellations.
export { adjustmentsModule } from './module.ts';
export { isGone } from './confirm.ts';
export { findAdjustment } from './queries.ts';
export { attemptToAdjust, getAdjustment, openAdjustment } from './service.ts';
export { confirmWithUpgrade } from './upgrade.ts';
