// Policies and their versions, documents, claims, uploads and feedback.
export { policiesModule } from './module.ts';
export { recordClaim } from './claims/service.ts';
export { claims } from './claims/tables.ts';
export { issueDocuments } from './documents/issue.ts';
export { productDocumentRoutes } from './documents/routes.ts';
export { feedback } from './feedback/tables.ts';
export { handoverOfPolicy, policyBoughtFrom } from './handover.ts';
export { recordClaimEvent, recordPolicyEvent } from './events.ts';
export { issuePolicy } from './issue-policy.ts';
export {
  findPolicyBrand,
  findVersion,
  hasClaim,
  lockPolicy,
  updatePolicy,
  versionsOf,
} from './queries.ts';
export { keptUntilAfter, policyErasureKind } from './retention.ts';
export { termReminders, watchTerm, windowOpensAt } from './reminders.ts';
export { findPolicies, openPolicy, type OpenPolicy } from './service.ts';
export { readStanding, standingIn, type Offer } from './standing.ts';
export { policies, policyVersions, type PolicyRow, type VersionRow } from './tables.ts';
export { judgedVersions, versionsFrom } from './timeline.ts';
export { readUpload } from './uploads/queries.ts';
export { uploads } from './uploads/tables.ts';
export { describeUploadTypes } from './uploads/types.ts';
export {
  cancellationOf,
  managementOf,
  onPolicy,
  presentPolicy,
  presentVersion,
  reasonInWords,
  reasonsOffered,
} from './view.ts';
