// Generated from schemas/api/ by `npm run generate`.
import type {
  InterfaceWording,
  ContentType,
  FeedbackType,
  Answers,
  CheckoutMethod,
  PaymentScheduleType,
  ProductKind,
  ReviewType,
  Roles,
  Form,
  Facts,
  FormWording,
  FeeOccasion,
  Theme,
  Formats,
  Features,
  Support,
  Footer,
  Cookies,
  AccountSetting,
  FeedbackSettings,
  UploadSettings,
  UploadWording,
} from './config.ts';
import type { LookupEntry } from './answers.ts';

/**
 * A mid-term adjustment, a new start date, or a cancellation.
 */
export type AdjustmentType = 'MTA' | 'SDA' | 'CAN';

export interface AdjustmentParams {
  adjustmentId: string;
}

export interface NewAdjustment {
  policyId: string;
  adjustmentType: AdjustmentType;
  /**
   * @maxItems 300
   */
  changes?: Change[];
  /**
   * For a cancellation.
   */
  reason?: string;
  /**
   * A date or a date-time, of which the day counts. For a cancellation, today or earlier means at once. Only an admin may date a change.
   */
  effectiveAt?: string;
  plateOverride?: PlateOverride;
}

export interface Adjustment {
  adjustmentId: string;
  policyId: string;
  adjustmentType: AdjustmentType;
  reason?: string;
  changes: Change[];
  referral?: ReferralStatus;
  /**
   * Confirming a referral that has an `ending` cancels the policy. One without is a change that the customer need not make, and cannot be confirmed. Nor can an invalid one, which leaves an answer missing or wrong.
   */
  outcome: 'ALLOWED' | 'REFERRAL' | 'INVALID';
  effectiveAt: string;
  /**
   * It takes effect later than it is made.
   */
  deferred: boolean;
  /**
   * It takes effect before it is made.
   */
  backdated: boolean;
  /**
   * What confirming makes of the policy, if it ends it.
   */
  ending?: PolicyStatus;
  differences: Difference[];
  /**
   * Absent when nothing is prorated: a policy cancelled back to its start is refunded whole.
   */
  proration?: Proration;
  /**
   * In place of the proration, when it reaches over several versions or billing periods.
   */
  corrections?: Correction[];
  /**
   * Pence. Negative is a credit.
   */
  prorataPremium: number;
  /**
   * Pence, with any fees. Negative is credited to the customer: `closing` says how much of that is refunded.
   */
  amountDue: number;
  /**
   * Pence.
   */
  availableBalance: number;
  /**
   * It is confirmed by paying on the card page.
   */
  paymentRequired: boolean;
  confirmed: boolean;
  /**
   * False once screening has refused someone whom it adds or changes.
   */
  verificationClear: boolean;
  expiresAt: string;
  previousPolicyVersion: PolicyVersion;
  /**
   * The policy from the change on, and then each later version, re-rated.
   */
  updatedPolicyVersions: PolicyVersion[];
  /**
   * Present with an ending.
   */
  closing?: Closing;
  /**
   * Only in the reply that creates it: the same fields again.
   */
  adjustment?: Adjustment;
  handover?: Handover;
  /**
   * Absent when there are none.
   */
  fees?: FeeLine[];
}

/**
 * One thing that changes, in words.
 */
export interface Difference {
  /**
   * The section, driver or cover.
   */
  subject: string;
  label: string;
  before?: string;
  after?: string;
}

export interface Proration {
  /**
   * The first day charged or credited.
   */
  from: string;
  periodStart: string;
  /**
   * The first day after the period.
   */
  periodEnd: string;
  days: number;
  daysInPeriod: number;
  /**
   * Each line that changes: the old credited, and the new charged.
   */
  lines: ProratedLine[];
}

export interface ProratedLine {
  coverType: 'MAIN' | 'OPTIONAL' | 'DISCOUNT' | 'CREDIT_CHARGE';
  coverGroup: string;
  side: 'OLD' | 'NEW';
  /**
   * Pence for the whole period.
   */
  price: number;
  /**
   * Pence for the days left. Negative is a credit.
   */
  amount: number;
  /**
   * Pence.
   */
  taxAmount: number;
}

export interface Correction {
  from: string;
  /**
   * The first day after it.
   */
  until: string;
  /**
   * Pence. Negative is a credit.
   */
  amount: number;
}

/**
 * Where the account is left when the policy ends, as things stand now.
 */
export interface Closing {
  /**
   * Pence. What is paid back, or has been since the ending was confirmed.
   */
  refund: number;
  /**
   * Pence. The part of the credit for unused days that comes off a bill instead.
   */
  offset: number;
  /**
   * Pence. Direct Debits that are no longer needed. They are stopped, or refunded if the bank already has them.
   */
  stopped: number;
  /**
   * Pence. What is still to be collected, beyond any payment that is on its way.
   */
  toPay: number;
  /**
   * An amount is overdue, and the offset comes off that.
   */
  inArrears: boolean;
  /**
   * Pence. Payments that have been asked for, and that will still be taken.
   */
  onItsWay: number;
  /**
   * The sum, in pence that the customer owes. It comes to minus the refund if there is one, and otherwise to toPay.
   */
  lines: {
    /**
     * The credit for unused days; the unused deposit; fees that are given back; fees for cancelling; the balance without those; payments on their way; a bill that is collected before the refund; what is too small to collect.
     */
    kind:
      | 'credit'
      | 'deposit'
      | 'feesReturned'
      | 'fees'
      | 'balance'
      | 'onItsWay'
      | 'takenFirst'
      | 'writtenOff';
    amount: number;
  }[];
}

/**
 * Waives the fees of a quote, a renewal or an unconfirmed adjustment, or one fee in a ledger.
 */
export interface FeeWaiver {
  subject: 'proposal' | 'adjustment' | 'account';
  /**
   * The code of the proposal, or the id of the adjustment or account.
   */
  id: string;
  /**
   * For an account: the transaction that charged the fee.
   */
  transactionId?: number;
  /**
   * Why. It is kept in the audit trail.
   */
  note: string;
}

/**
 * What a waiver came to.
 */
export interface WaivedFees {
  /**
   * Pence.
   */
  amount: number;
}

export interface AdminPermissions {
  permissions: string[];
}

export interface CustomerSearch {
  /**
   * A user id, e-mail address, policy number, quote reference or registration.
   */
  query: string;
}

export interface NewCustomer {
  email: string;
  firstName: string;
  lastName: string;
  phone?: string;
}

export interface FailedCheck {
  kind: 'identity' | 'verification';
  /**
   * Those that were not clear.
   */
  reports: string[];
}

export interface CustomerPolicy {
  policyId: string;
  policyNumber: string;
  schemeCode: string;
  status: PolicyStatus;
  /**
   * The partner that it came from.
   */
  partner?: string;
  registration?: string;
  /**
   * Of this term.
   */
  startDate: string;
  /**
   * What staff may record against it.
   */
  claimTypes: {
    code: string;
    text: string;
  }[];
}

export interface CustomerQuote {
  proposalCode: string;
  reference: string;
  schemeCode: string;
  status: ProposalStatus;
  /**
   * Whether it is referred for a risk that staff cannot accept.
   */
  declined?: boolean;
  failedChecks: FailedCheck[];
  /**
   * The partner that it came from.
   */
  partner?: string;
  registration?: string;
}

export interface Customer {
  /**
   * What X-On-Behalf-Of takes.
   */
  customerId: string;
  /**
   * For someone with no account who has bought: the customer whose policy it became.
   */
  boughtAs?: string;
  /**
   * False for someone who has only a quote.
   */
  hasAccount: boolean;
  policies: CustomerPolicy[];
  quotes: CustomerQuote[];
  name?: string;
  email?: string;
}

export interface ReferralCause {
  /**
   * The input or fact.
   */
  name: string;
  value: string;
  /**
   * An input's question.
   */
  label?: string;
  /**
   * The rule's limits, in words.
   */
  limit?: string;
  driver?: string;
}

export interface ReferralExplanation {
  /**
   * The rule's id.
   */
  code: string;
  /**
   * What the customer is told.
   */
  message: string;
  causes: ReferralCause[];
}

export interface CheckParams {
  proposalCode: string;
  kind: 'identity' | 'verification';
}

export interface CheckClearance {
  /**
   * What was seen. It is kept in the audit trail.
   */
  evidence: string;
}

export interface NewClaim {
  /**
   * One of the policy's `claimTypes`.
   */
  claimType: string;
  /**
   * Staff have been asked, and it is not the same incident as another claim.
   */
  isSeparate?: boolean;
  occurredDate: string;
}

export interface ClaimParams {
  claimReference: string;
}

export interface DemoAdmin {
  userId: string;
  email: string;
  accessToken: string;
}

export interface AuditChange {
  field: string;
  /**
   * Absent when there was no value.
   */
  before?: unknown;
  /**
   * Absent when the value was removed.
   */
  after?: unknown;
}

export interface AuditEntry {
  number: number;
  at: string;
  adminId: string;
  adminEmail: string;
  /**
   * A key under admin.actions in the wording. An older entry may have the summary of its route.
   */
  action: string;
  changes: AuditChange[];
  /**
   * The policy number or quote reference.
   */
  subject?: string;
}

/**
 * Weeks begin on Monday.
 */
export type BusinessPeriod = 'day' | 'week' | 'month';

export interface BusinessQuery {
  /**
   * The first day, in the brand's time zone.
   */
  from: string;
  /**
   * The last day, which is included.
   */
  to: string;
  /**
   * A scheme code.
   */
  product?: string;
  /**
   * A partner's name, or `-` for what came through no partner.
   */
  partner?: string;
  period: BusinessPeriod;
}

export interface BusinessFigures {
  /**
   * Started in the period.
   */
  quotes: number;
  /**
   * Of those quotes, how many have been bought, on whatever day.
   */
  converted: number;
  /**
   * Made in the period, as are the rest.
   */
  sales: number;
  renewals: number;
  cancellations: number;
  /**
   * Gross written premium, in pence: with tax, without fees, and less what changes and cancellations gave back.
   */
  premium: number;
}

export interface BusinessSeries {
  total: BusinessFigures;
  periods: BusinessFigures[];
}

/**
 * One product, or one partner.
 */
export interface BusinessPart {
  id: string;
  series: BusinessSeries;
}

export interface BusinessChoice {
  id: string;
  name: string;
}

export interface Business {
  /**
   * Each is cut to the range. Every series has figures for each.
   */
  periods: {
    from: string;
    to: string;
  }[];
  all: BusinessSeries;
  byProduct: BusinessPart[];
  byPartner: BusinessPart[];
  /**
   * Those on sale, and any other with business in the range, whatever the filters.
   */
  products: BusinessChoice[];
  /**
   * Those with business in the range, whatever the filters.
   */
  partners: string[];
}

export interface FunnelQuery {
  /**
   * The first day, in the brand's time zone.
   */
  from: string;
  /**
   * The last day, which is included.
   */
  to: string;
  /**
   * A scheme code.
   */
  product?: string;
  /**
   * A partner's name, or `-` for what came through no partner.
   */
  partner?: string;
  /**
   * A configuration's hash. The latest of the busiest product unless given.
   */
  release?: string;
  /**
   * Another of the same product. The one before `release` unless given.
   */
  before?: string;
}

/**
 * A configuration, with the quotes of the range that were last answered under it.
 */
export interface Release {
  configHash: string;
  schemeCode: string;
  firstUsedOn: string;
  lastUsedOn: string;
  quotes: number;
}

export interface FunnelSection {
  id: string;
  title: string;
  /**
   * Those that got at least this far.
   */
  reached: number;
  stopped: number;
  /**
   * In the order asked.
   */
  questions: {
    id: string;
    label: string;
    stopped: number;
  }[];
}

export interface FunnelRule {
  id: string;
  message: string;
  declines: boolean;
  /**
   * How many have met it.
   */
  quotes: number;
}

export interface Funnel {
  release: Release;
  /**
   * Empty for a partner, whose quotes come with their answers.
   */
  sections: FunnelSection[];
  reached: {
    started: number;
    rated: number;
    priced: number;
    accepted: number;
    bought: number;
  };
  /**
   * Quotes that came with their answers, and are left out.
   */
  prefilled: number;
  /**
   * Every rule of the release, the most met first.
   */
  rules: FunnelRule[];
}

export interface Funnels {
  /**
   * The latest first.
   */
  releases: Release[];
  /**
   * At most two, the earlier choice first.
   */
  funnels: Funnel[];
}

export interface StaffWording {
  wording: InterfaceWording;
}

export interface TimelineEvent {
  at: string;
  by: 'CUSTOMER' | 'STAFF' | 'SYSTEM';
  adminEmail?: string;
  /**
   * A key under admin.actions or customerFile.events in the wording.
   */
  action: string;
  /**
   * The policy number or quote reference.
   */
  subject?: string;
  /**
   * A note, an amount or the subject of a mail.
   */
  detail?: string;
  changes: AuditChange[];
}

export interface NewNote {
  note: string;
}

export interface ClaimCorrection {
  /**
   * One of the policy's `claimTypes`.
   */
  claimType: string;
  occurredDate: string;
  /**
   * It is kept in the audit trail.
   */
  reason: string;
  /**
   * Staff have been asked, and it is not the same incident as another claim.
   */
  isSeparate?: boolean;
}

export interface ClaimWithdrawal {
  /**
   * It is kept in the audit trail.
   */
  reason: string;
}

export interface PriceStep {
  id: string;
  kind: 'base' | 'factor' | 'add' | 'minimum';
  /**
   * A factor, or else pence.
   */
  value?: number;
  /**
   * The price so far in pence, rounded only to be shown.
   */
  running?: number;
  /**
   * Why the step has no value.
   */
  fault?: 'noRow' | 'dividedByNought' | 'noValue' | 'outOfRange';
  /**
   * The answers and facts that it read.
   */
  given: {
    name: string;
    value?: string | number | boolean;
  }[];
  /**
   * The key of the tariff that gave the value. Absent when the step is not in the tariff.
   */
  key?: string;
  /**
   * Which of the step's own rows held, from 1.
   */
  row?: number;
  /**
   * The rows of tables that it read.
   */
  tables: {
    file: string;
    lines: number[];
  }[];
}

export interface PricedLine {
  id: string;
  /**
   * Pence for the whole term, tax included. Absent when a step has a fault.
   */
  total?: number;
  steps: PriceStep[];
  /**
   * The cover's name.
   */
  title?: string;
}

export interface PriceExplanation {
  /**
   * The tariff's file.
   */
  file: string;
  /**
   * The day that the edition in force starts.
   */
  edition?: string;
  taxPercent: number;
  /**
   * When this version of a policy takes effect.
   */
  effectiveAt?: string;
  /**
   * The price that stands was reached otherwise, as when an earlier release set it.
   */
  differs: boolean;
  /**
   * The main line, and each optional cover that was taken.
   */
  lines: PricedLine[];
}

export interface CustomerData {
  brand: string;
  exportedAt: string;
  /**
   * The rows about this customer, by table. A file's content is in base64.
   */
  records: {
    [k: string]: {
      [k: string]: unknown;
    }[];
  };
}

export interface HeldRecord {
  /**
   * `account` is the customer's name and address for mail, with staff's notes and the list of mail sent.
   */
  kind: 'quote' | 'policy' | 'account';
  /**
   * The policy number or quote reference.
   */
  reference?: string;
  /**
   * Why it must be kept. Absent if it can be erased.
   */
  keptFor?: 'cover' | 'money' | 'claim' | 'law' | 'records' | 'staff';
  /**
   * The day on which it will be erased, if nothing changes.
   */
  until?: string;
}

export interface Erasure {
  /**
   * It changes when the records do.
   */
  revision: string;
  records: HeldRecord[];
}

export interface ErasureRequest {
  /**
   * That of the list that staff were shown.
   */
  revision: string;
}

/**
 * Where a review by an underwriter stands. OFFERED means that the customer may ask for one, and LAPSED that it is too late.
 */
export type ReferralStatus = 'OFFERED' | 'WAITING' | 'ACCEPTED' | 'DECLINED' | 'LAPSED';

export interface ReferralRequest {}

export interface ReferralOutcome {
  status: ReferralStatus;
}

export interface ReferredChange {
  adjustmentId: string;
  status: ReferralStatus;
}

export interface ReferralDecision {
  decision: 'accept' | 'decline';
  /**
   * Added to the main cover's price, to two decimal places. Left out, a policy keeps the one that it has.
   */
  loadingPercent?: number;
  /**
   * Their ids in the underwriting. Left out, a policy keeps those that it has.
   *
   * @maxItems 50
   */
  endorsements?: string[];
  /**
   * For staff only.
   */
  note: string;
  /**
   * From the case that was read. Without it, the decision is on the risk as the customer last sent it for review.
   */
  revision?: string;
}

/**
 * All that an underwriter needs to decide.
 */
export interface ReferralCase {
  /**
   * Changes whenever an answer does.
   */
  revision: string;
  /**
   * Why this admin cannot accept it. They can still decline one that is unpriced or beyond their authority.
   */
  obstacle?: 'settled' | 'ended' | 'incomplete' | 'unpriced' | 'authority';
  rules: ReferralExplanation[];
  /**
   * Every answer, as `after`.
   */
  answers: Difference[];
  /**
   * What a change alters.
   */
  differences?: Difference[];
  /**
   * The change reports a fact, so the policy cannot carry on without it.
   */
  endsPolicy?: boolean;
  /**
   * The price if it is accepted, before any loading.
   */
  price?: PriceExplanation;
  /**
   * The policy's present loading.
   */
  loadingPercent: number;
  maxLoadingPercent?: number;
  /**
   * Those that only an underwriter adds.
   */
  endorsements: {
    code: string;
    text: string;
    held: boolean;
  }[];
}

export type ReportName = 'premiums' | 'cover';

/**
 * Both days are included, in the brand's time zone.
 */
export interface ReportRange {
  from: string;
  to: string;
}

export interface ReportRequest {
  report: ReportName;
  from: string;
  to: string;
}

export type WorkKind =
  | 'quote-referred'
  | 'change-referred'
  | 'renewal-referred'
  | 'cover-in-doubt'
  | 'renewal-to-correct'
  | 'check-to-review'
  | 'document-to-review'
  | 'refund-stuck'
  | 'refund-forgiven'
  | 'payment-stuck'
  | 'payment-disputed'
  | 'wrong-payer'
  | 'mail-refused'
  | 'job-stuck'
  | 'endpoint-down';

/**
 * Something that waits for a member of staff.
 */
export interface WorkItem {
  itemId: string;
  kind: WorkKind;
  /**
   * The id of the record that waits.
   */
  subjectId: string;
  openedAt: string;
  proposalCode?: string;
  policyId?: string;
  customerId?: string;
  customerName?: string;
  /**
   * The policy number, the quote's reference, the job's name or the endpoint's id.
   */
  reference?: string;
  /**
   * In pence.
   */
  amount?: number;
  /**
   * The e-mail address of the admin who has it.
   */
  takenBy?: string;
  closedAt?: string;
  /**
   * Absent if it closed by itself.
   */
  outcome?: string;
  note?: string;
}

export interface WorkQuery {
  kind?: WorkKind;
  /**
   * Only those that the caller has taken.
   */
  mine?: boolean;
  subjectId?: string;
  offset?: number;
  /**
   * 100 unless given.
   */
  limit?: number;
}

export interface WorkCount {
  kind: WorkKind;
  open: number;
  mine: number;
}

export interface WorkCounts {
  /**
   * What ages are measured from.
   */
  now: string;
  /**
   * Each kind that the caller may decide.
   */
  kinds: WorkCount[];
}

export interface WorkParams {
  itemId: string;
}

export interface WorkHolder {
  /**
   * True to take it, and false to give it back.
   */
  taken: boolean;
  /**
   * The admin whom it is taken over from.
   */
  from?: string;
}

export type WorkOutcome =
  | 'cleared'
  | 'rejected'
  | 'accepted'
  | 'unreadable'
  | 'outOfDate'
  | 'wrongDocument'
  | 'retried'
  | 'replayed'
  | 'paid'
  | 'noted';

export interface WorkDecision {
  outcome: WorkOutcome;
  /**
   * For staff only. It is kept in the audit trail.
   */
  note: string;
  /**
   * With `paid`: the pence that were paid, which must be what is owed.
   */
  amount?: number;
}

export interface WorkFact {
  label: string;
  value: string;
}

export interface WorkFile {
  fileId: string;
  fileName: string;
}

/**
 * An item, with what is needed to decide it.
 */
export interface WorkCase {
  item: WorkItem;
  /**
   * How it can be decided now. A referral has routes of its own.
   */
  outcomes: WorkOutcome[];
  facts: WorkFact[];
  files: WorkFile[];
  /**
   * Of a refund: the pence that the customer is still owed.
   */
  owed?: number;
}

export type ClaimStatus = 'PENDING' | 'ACTIVE' | 'SETTLED';

export interface Claim {
  claimReference: string;
  status: ClaimStatus;
  claimType: string;
  insuredName: string;
  occurredDate: string;
  /**
   * In a list of claims: the term that it is on.
   */
  policyId?: string;
  /**
   * In a list of claims: the type, in the caller's language.
   */
  claimTypeDescription?: string;
}

export interface ClaimsQuery {
  policyNumber: string;
}

export interface ClaimLinkRequest {
  policyId: string;
  /**
   * A page of this site.
   */
  privacyPolicyUrl: string;
  /**
   * The page of this site to come back to.
   */
  callbackUrl: string;
  /**
   * Where the claims service tells the customer to call for help.
   */
  telephone: string;
  /**
   * Where it tells them to write.
   */
  email: string;
}

export interface ClaimLink {
  /**
   * Where to send the browser.
   */
  url: string;
}

/**
 * What the claims service is told. The days are the first and last of cover.
 */
export interface ClaimStart {
  policyId: string;
  policyNumber: string;
  insuredName: string;
  firstDay: string;
  lastDay: string;
  callbackUrl: string;
  privacyPolicyUrl: string;
  telephone: string;
  email: string;
}

/**
 * What the claims service tells us.
 */
export interface ReportedClaim {
  policyId: string;
  claim: Claim;
}

export interface CoverContent {
  coverGroup: string;
  title: string;
  summary: string;
  /**
   * The full explanation, under the content base address.
   */
  path?: string;
  /**
   * What must be said wherever it is offered.
   */
  notes?: string[];
  /**
   * Offer it with the whole price shown both with and without it.
   */
  comparePrices?: boolean;
  /**
   * The dotted names of answers to repeat beside the offer.
   */
  showAnswers?: string[];
}

export interface CoverPageParams {
  schemeCode: string;
  wordingVersion: string;
  /**
   * {insurer}.{coverGroup}.html
   */
  page: string;
}

export interface HelpPageParams {
  helpLink: string;
}

export interface PolicyDocument {
  docId: string;
  contentType: ContentType;
  title: string;
  summary: string;
  /**
   * The language that it was issued in, which may not be the reader's.
   */
  language?: string;
  /**
   * The version of the policy that it describes.
   */
  version?: number;
  /**
   * When that version's cover begins.
   */
  inForceFrom?: string;
  /**
   * When the next version takes over, or cover ends.
   */
  inForceUntil?: string;
}

export interface ProductDocument {
  docId: string;
  contentType: ContentType;
  title: string;
  summary: string;
  /**
   * A path of this site, which needs no token.
   */
  location: string;
}

export interface ProductDocumentParams {
  schemeCode: string;
  wordingVersion: string;
  /**
   * {insurer}.{docId}.html
   */
  page: string;
}

export interface PolicyDocumentParams {
  policyId: string;
  docId: string;
}

export interface PolicyDocumentQuery {
  /**
   * It changes nothing: the id alone names a document, and each is HTML.
   */
  documentType?: string;
  /**
   * A day of cover, for the documents in force at its end.
   */
  on?: string;
}

export interface DocumentLink {
  /**
   * Opens the document without a token, for a few minutes.
   */
  location: string;
}

export interface DocumentLinkQuery {
  link?: string;
}

/**
 * One answer, beside the words that were on the screen when it was given.
 */
export interface DisclosedAnswer {
  formId: string;
  formTitle: string;
  /**
   * Its dotted name on this version, with the index of each loop entry.
   */
  path: string;
  /**
   * Set for an additional driver.
   */
  profileCode?: string;
  /**
   * The group or loop entry that it was asked under.
   */
  heading?: string;
  label: string;
  hint?: string;
  /**
   * The eligibility checklist, for the answer that confirms it.
   */
  criteria?: string[];
  /**
   * In normal form.
   */
  value: unknown;
  /**
   * The answer in the words that were shown.
   */
  text: string;
  /**
   * The configuration that these words come from.
   */
  configHash: string;
  language: string;
  /**
   * Absent if nobody is recorded as giving it.
   */
  entered?: {
    at: string;
    /**
     * The id of a user, an anonymous session, a back-book or a partner.
     */
    by: string;
    /**
     * VISITOR was not signed in. BACK_BOOK was loaded from a file or worked out at renewal, without the question being shown. PARTNER asked it on its own site.
     */
    role: 'POLICYHOLDER' | 'VISITOR' | 'OTHER_USER' | 'BACK_BOOK' | 'PARTNER';
  };
  /**
   * False for a question that customers never see.
   */
  shownToCustomer: boolean;
}

export interface ProductDocumentQuery {
  /**
   * The day that cover starts. Today unless given.
   */
  start?: string;
  [k: string]: unknown;
}

export interface EmailChangeRequest {
  /**
   * The new address.
   */
  email: string;
}

export interface EmailChangeCode {
  /**
   * The one last sent to the new address.
   */
  code: string;
}

export interface StaffEmailChange {
  /**
   * The new address.
   */
  email: string;
  /**
   * Why, and how the caller was identified. It is kept in the audit trail.
   */
  note: string;
}

export interface Feedback {
  type: FeedbackType;
  rating: number;
  comment?: string;
  /**
   * What it is about, such as the proposalCode.
   */
  tags?: {
    [k: string]: string;
  };
}

export interface FormParams {
  /**
   * The id of a section, a form or a validation profile.
   */
  form: string;
}

export interface FormValidationRequest {
  /**
   * As typed. For a repeating section, one entry.
   */
  data: Answers;
  /**
   * Also apply the rules that look at this proposal's other sections.
   */
  proposalCode?: string;
  /**
   * The first scheme that has the form, unless given.
   */
  schemeCode?: string;
  /**
   * Check it as a change to this policy.
   */
  policyId?: string;
}

export interface FormValidation {
  success: boolean;
  errors: FieldError[];
  /**
   * Each valid visible answer, in normal form.
   */
  data: Answers;
}

export interface TableParams {
  table: string;
}

export interface EntryParams {
  table: string;
  entry: string;
}

export interface EntryQuery {
  /**
   * The scheme whose tables to use. The first that has the table, unless given.
   */
  profile?: string;
}

export interface SearchQuery {
  searchTerm: string;
  /**
   * The scheme whose tables to use. The first that has the table, unless given.
   */
  profile?: string;
}

export interface RegistrationQuery {
  vrn: string;
  /**
   * The scheme whose tables to use. The first that has the table, unless given.
   */
  profile?: string;
}

export interface MakesQuery {
  year?: number;
  /**
   * The scheme whose tables to use. The first that has the table, unless given.
   */
  profile?: string;
}

export interface ModelsQuery {
  year?: number;
  make: string;
  /**
   * The scheme whose tables to use. The first that has the table, unless given.
   */
  profile?: string;
}

export interface VehiclesQuery {
  year: number;
  make: string;
  model: string;
  /**
   * The scheme whose tables to use. The first that has the table, unless given.
   */
  profile?: string;
}

export interface AddressSearchQuery {
  text?: string;
  /**
   * The id of a container to open.
   */
  container?: string;
  service?: 'GBR';
}

export interface AddressParams {
  id: string;
}

export interface AddressQuery {
  service?: 'GBR';
}

export interface AddressMatch {
  id: string;
  text: string;
  description: string;
  /**
   * It holds further matches, such as the flats of a block.
   */
  container: boolean;
}

export interface CustomerAccount {
  accountId: string;
  /**
   * The policy number.
   */
  accountCode: string;
  accountStatus: 'ACTIVE' | 'SUSPENDED';
  paymentMethodType?: PaymentMethodType;
  /**
   * Pence. Positive is credit.
   */
  accountBalance: number;
  /**
   * Pence that are due and that could not be collected.
   */
  outstandingAmount: number;
  /**
   * Absent until it has a policy.
   */
  standing?: PaymentStanding;
  paymentMethod?: PaymentMethod;
  /**
   * The day of the month on which statements fall due. Only while the policy is paid monthly.
   */
  paymentDay?: number;
  /**
   * The day of the month on which periods start. Only while the policy is paid monthly.
   */
  billingDay?: number;
  /**
   * The account allows an admin to move the billing day. The feature of the same name must be on too.
   */
  allowModifyBillingDay?: boolean;
  /**
   * When the account will be suspended, unless what is outstanding is paid.
   */
  suspendsAt?: string;
  /**
   * When it was suspended, and notice was sent.
   */
  suspendedAt?: string;
  /**
   * When the notice runs out and the policy will be cancelled, unless what is outstanding is paid. Absent while a payment holds that up.
   */
  cancelsAt?: string;
}

export interface NewCustomerAccount {
  proposalCode: string;
}

export interface CustomerAccountsQuery {
  policyNumber?: string;
}

export interface AccountParams {
  accountId: string;
}

export interface PaymentDayChoice {
  /**
   * A policy that is billed to the account.
   */
  policyId?: string;
  paymentDay: number;
}

export interface BillingDayChoice {
  /**
   * In a month without this day, its last is used.
   */
  billingDay: number;
}

export type PaymentMethodType = 'CARD' | 'BACS_DEBIT';

export interface PaymentMethod {
  type: PaymentMethodType;
  status: 'PENDING_CUSTOMER_APPROVAL' | 'ACTIVE' | 'CANCELLED';
  mandateId?: string;
  bankName?: string;
  accountNumberEnding?: string;
  cardBrand?: string;
  last4?: string;
  /**
   * Given where it can be chosen.
   */
  paymentMethodId?: string;
  accountHolderName?: string;
}

export interface MandateFlowRequest {
  /**
   * Where the browser returns, with redirectFlowId added to the query. A path, or an address on this origin.
   */
  successUrl: string;
  /**
   * Where it returns without a mandate. A path, or an address on this origin.
   */
  cancelUrl?: string;
  mandateDescription?: string;
  /**
   * The customer account that it is to pay for. Without this or a proposal, it pays for any that has no way to pay, or else for the user's only quote.
   */
  accountId?: string;
  /**
   * The quote that it is to pay for. A visitor must give it.
   */
  proposalCode?: string;
}

export interface MandateFlow {
  redirectFlowId: string;
  redirectUrl: string;
}

export interface MandateCompletion {
  redirectFlowId: string;
}

export interface SettlementRequest {
  /**
   * Where the browser returns after paying. A path, or an address on this origin.
   */
  successUrl: string;
  /**
   * Where it returns without. A path, or an address on this origin.
   */
  cancelUrl: string;
  /**
   * The card then pays for the account.
   */
  saveCard?: boolean;
  /**
   * What the page calls the payment. The amount is always the server's, and no image is shown.
   */
  lineItem?: {
    name?: string;
    description?: string;
    imageUrl?: string;
  };
  /**
   * Ignored: the page follows the browser's language.
   */
  locale?: string;
}

export interface CardReturn {
  /**
   * What became of the account's latest card page.
   */
  outcome: 'PAID' | 'SAVED' | 'REFUNDED' | 'UNFINISHED';
}

/**
 * The first three are read by the product's phonePayment form.
 */
export interface PhonePayment {
  /**
   * Stands for the card. It works once, for 10 minutes.
   */
  token: string;
  /**
   * Of the card's billing address.
   */
  postalCode: string;
  /**
   * The policyholder's, as yyyy-MM-dd.
   */
  dateOfBirth: string;
  /**
   * Of the card's billing address. GB unless given.
   */
  country?: string;
  /**
   * For settling: what the provider calls the payment.
   */
  itemName?: string;
  /**
   * Ignored: the address names the adjustment.
   */
  adjustmentId?: string;
  method?: CheckoutMethod;
  /**
   * Pence: the sum that the payer was shown. If another is due, nothing is taken and the answer is 409 amount-changed.
   */
  amount?: number;
}

export type StatementStatus = 'DRAFT' | 'PENDING' | 'FAILED' | 'SETTLED';

export type StatementLineType =
  | 'INVOICE'
  | 'CREDIT_NOTE'
  | 'DEBIT_JOURNAL'
  | 'CREDIT_JOURNAL'
  | 'PAYMENT'
  | 'PAYMENT_REVERSAL'
  | 'REFUND'
  | 'REFUND_REVERSAL';

/**
 * A PENDING or FAILED line is money that has not moved, so it counts in no balance.
 */
export interface StatementLine {
  type: StatementLineType;
  /**
   * INVOICE for charges, credits and journals. PAYMENT for money that moves.
   */
  group: 'INVOICE' | 'PAYMENT';
  /**
   * The kind of mid-term change behind it, such as add_cover or update_asset_disclosure.
   */
  subType?: string;
  source?: 'GOCARDLESS' | 'STRIPE' | 'MTA';
  /**
   * What it is for: cover, optional_cover, promotion, credit_charge, deposit, fee, write_off, write_back, payment, payment_reversal, refund or refund_reversal.
   */
  descriptionKey: string;
  /**
   * The id of the cover, promotion or fee.
   */
  descriptionValue?: string;
  /**
   * What it is for, in the caller's language and ready to show.
   */
  description: string;
  /**
   * The kind of change, in the caller's language.
   */
  subTypeDescription?: string;
  /**
   * Such as "Visa ending 4242".
   */
  paymentMethodDescription?: string;
  /**
   * Pence, with tax. A charge or refund is positive; a credit or payment is negative.
   */
  amount: number;
  taxAmount: number;
  /**
   * The first day that it covers.
   */
  servicePeriodStart?: string;
  /**
   * The last day that it covers.
   */
  servicePeriodEnd?: string;
  effectiveAt: string;
  status: StatementStatus;
}

/**
 * Amounts are pence. Positive is owed by the customer.
 */
export interface StatementSummary {
  /**
   * `next` for the estimate.
   */
  statementId: string;
  /**
   * From 1, through every term of the account.
   */
  statementNumber: number;
  /**
   * When it was, or will be, issued.
   */
  createdAt: string;
  status: StatementStatus;
  /**
   * The first day of the period that it invoices, if it invoices one.
   */
  periodStart?: string;
  /**
   * The last day of that period.
   */
  periodEnd?: string;
  /**
   * What the statement before it carried forward.
   */
  broughtForwardBalance: number;
  /**
   * Its charges less its credits: the lines of the group INVOICE.
   */
  subtotalBalance: number;
  /**
   * The tax within the subtotal.
   */
  taxAmount: number;
  /**
   * Brought forward, plus the subtotal.
   */
  statementBalance: number;
  /**
   * The statement balance, plus the SETTLED lines of the group PAYMENT.
   */
  carriedForwardBalance: number;
  /**
   * What it asks to be paid, after any money already paid or on its way. Never negative.
   */
  amountDue: number;
  /**
   * The part of its charges that could not be collected and is still owed.
   */
  amountOutstanding: number;
  /**
   * The start of the day on which it falls due.
   */
  paymentDueAt: string;
  /**
   * The day on which its payment was, or will be, taken. A Direct Debit may follow the due day.
   */
  collectionDate?: string;
  /**
   * It closes the account: cover has ended, and no period follows.
   */
  final: boolean;
  /**
   * What earlier statements charged and is still unpaid, which this one carries forward.
   */
  owedFromEarlier: number;
}

/**
 * A summary with its lines.
 */
export interface Statement {
  /**
   * `next` for the estimate.
   */
  statementId: string;
  /**
   * From 1, through every term of the account.
   */
  statementNumber: number;
  /**
   * When it was, or will be, issued.
   */
  createdAt: string;
  status: StatementStatus;
  /**
   * The first day of the period that it invoices, if it invoices one.
   */
  periodStart?: string;
  /**
   * The last day of that period.
   */
  periodEnd?: string;
  /**
   * What the statement before it carried forward.
   */
  broughtForwardBalance: number;
  /**
   * Its charges less its credits: the lines of the group INVOICE.
   */
  subtotalBalance: number;
  /**
   * The tax within the subtotal.
   */
  taxAmount: number;
  /**
   * Brought forward, plus the subtotal.
   */
  statementBalance: number;
  /**
   * The statement balance, plus the SETTLED lines of the group PAYMENT.
   */
  carriedForwardBalance: number;
  /**
   * What it asks to be paid, after any money already paid or on its way. Never negative.
   */
  amountDue: number;
  /**
   * The part of its charges that could not be collected and is still owed.
   */
  amountOutstanding: number;
  /**
   * The start of the day on which it falls due.
   */
  paymentDueAt: string;
  /**
   * The day on which its payment was, or will be, taken. A Direct Debit may follow the due day.
   */
  collectionDate?: string;
  /**
   * It closes the account: cover has ended, and no period follows.
   */
  final: boolean;
  lineItems: StatementLine[];
  /**
   * What earlier statements charged and is still unpaid, which this one carries forward.
   */
  owedFromEarlier: number;
  /**
   * On an estimate that is the renewal's first bill: OFFERED at the renewal's price, or AUTOMATIC at today's until that is known.
   */
  renewal?: 'AUTOMATIC' | 'OFFERED';
}

/**
 * A debit is positive and a credit negative, so its postings add up to nothing.
 */
export interface LedgerTransaction {
  transactionId?: number;
  type: StatementLineType;
  description: string;
  effectiveAt: string;
  /**
   * The statement that shows it, or will.
   */
  statementNumber: number;
  postings: {
    book:
      | 'customer'
      | 'premium'
      | 'tax'
      | 'fees'
      | 'credit_charges'
      | 'deposits'
      | 'commission'
      | 'commission_payable'
      | 'written_off'
      | 'STRIPE'
      | 'GOCARDLESS'
      | 'goodwill'
      | 'bank';
    amount: number;
  }[];
  /**
   * Pence that the customer owes after it.
   */
  balance: number;
  /**
   * A PENDING or FAILED one is money that has not moved. It has no postings and no id.
   */
  status: 'PENDING' | 'POSTED' | 'FAILED';
  /**
   * It charged a fee that has not been given back.
   */
  waivable?: boolean;
}

export interface StatementParams {
  accountId: string;
  statementId: string;
}

export interface LedgerQuery {
  /**
   * Also list the payments and refunds that are PENDING or FAILED, after the rest.
   */
  unposted?: boolean;
}

export interface Credit {
  /**
   * In pence.
   */
  amount: number;
  /**
   * It is kept in the audit trail.
   */
  reason: string;
}

/**
 * Something that happened. It is also the body of a webhook. Later releases may add types and fields.
 */
export type FeedEvent = QuoteEvent | PolicyEvent | PaymentEvent | ClaimEvent;

export interface QuoteEvent {
  id: string;
  type: 'quote.priced' | 'quote.referred' | 'quote.decided';
  timestamp: string;
  data: {
    schemeCode: string;
    paymentSchedule?: PaymentScheduleType;
    /**
     * Pence for each payment, with tax and before any discount.
     */
    totalPremium?: number;
    decision?: 'ACCEPTED' | 'DECLINED';
    /**
     * The partner that is credited with the sale. Absent for a direct one.
     */
    partner?: string;
    /**
     * The quote that it began with. Only that partner is given it.
     */
    quoteId?: string;
  };
}

export interface PolicyEvent {
  id: string;
  type:
    'policy.issued' | 'policy.changed' | 'policy.cancelled' | 'policy.renewed' | 'policy.lapsed';
  timestamp: string;
  data: {
    policyNumber: string;
    /**
     * Each term has its own.
     */
    policyId: string;
    schemeCode: string;
    /**
     * Of the term, from 1.
     */
    version: number;
    /**
     * It may be before or after the event.
     */
    effectiveAt: string;
    startsAt: string;
    /**
     * The first instant without cover under this term.
     */
    endsAt: string;
    paymentSchedule?: PaymentScheduleType;
    /**
     * Pence for each payment, with tax and before any discount.
     */
    totalPremium?: number;
    /**
     * Pence that a change or cancellation costs, with its fees. A credit is negative.
     */
    amountDue?: number;
    ending?: 'CANCELLED' | 'VOIDED' | 'NTU';
    /**
     * The term that was renewed.
     */
    previousPolicyId?: string;
    /**
     * The partner that is credited with the sale. Absent for a direct one.
     */
    partner?: string;
    /**
     * The quote that it began with. Only that partner is given it.
     */
    quoteId?: string;
  };
}

export interface PaymentEvent {
  id: string;
  type:
    | 'payment.received'
    | 'payment.failed'
    | 'payment.reversed'
    | 'payment.refunded'
    | 'payment.refund_reversed';
  timestamp: string;
  data: {
    policyNumber: string;
    /**
     * Absent for a refund from the insurer's own bank.
     */
    paymentId?: string;
    /**
     * In pence, and never negative.
     */
    amount: number;
    /**
     * The partner that is credited with the sale. Absent for a direct one.
     */
    partner?: string;
    /**
     * The quote that it began with. Only that partner is given it.
     */
    quoteId?: string;
  };
}

export interface ClaimEvent {
  id: string;
  type: 'claim.recorded' | 'claim.progressed' | 'claim.corrected' | 'claim.withdrawn';
  timestamp: string;
  data: {
    policyNumber: string;
    policyId: string;
    claimReference: string;
    status: ClaimStatus;
    claimType: string;
    occurredDate: string;
    /**
     * The partner that is credited with the sale. Absent for a direct one.
     */
    partner?: string;
    /**
     * The quote that it began with. Only that partner is given it.
     */
    quoteId?: string;
  };
}

export interface EventsQuery {
  /**
   * The id of the last event that you have. Without it, the feed starts at its beginning.
   */
  after?: string;
  /**
   * 100 unless given.
   */
  limit?: number;
}

export interface NewSandboxKey {
  /**
   * Any of quotes, events and reports.
   *
   * @maxItems 10
   */
  scopes: string[];
  /**
   * The partner's name. It is "sandbox" unless given.
   */
  partner?: string;
  /**
   * Whether it is told of policies that others sold. True unless a partner is named.
   */
  wholeBrand?: boolean;
  perHour?: number;
}

export interface SandboxKey {
  key: string;
}

export interface PartnerQuoteRequest {
  schemeCode: string;
  /**
   * By section id, with a list for a repeating section.
   */
  answers: {
    [k: string]: unknown;
  };
}

export interface PartnerQuote {
  /**
   * Events about this quote and its policy carry it.
   */
  quoteId: string;
  status: 'QUOTE' | 'REFERRAL' | 'DECLINED';
  premium?: PartnerPremium;
  /**
   * The last day of the price.
   */
  validUntil?: string;
  /**
   * Opens the quote for the customer. Give it to nobody else.
   */
  url: string;
}

/**
 * In pence, on the product's default payment schedule. Only a QUOTE has one.
 */
export interface PartnerPremium {
  /**
   * One payment, with its tax.
   */
  totalPremium: number;
  taxAmount: number;
  /**
   * Such as MONTHLY or SINGLE_PAYMENT.
   */
  paymentSchedule: string;
  /**
   * Paid once, at purchase.
   */
  fees?: number;
  /**
   * The first payment, where paying monthly is credit.
   */
  deposit?: number;
  /**
   * That deposit and every monthly payment.
   */
  totalPayable?: number;
  /**
   * The APR of that credit.
   */
  apr?: number;
}

export interface QuoteLink {
  /**
   * What follows the # in the link.
   */
  token: string;
  /**
   * Open it in the caller's account, even if the quote has another e-mail address.
   */
  anyAccount?: boolean;
}

export type PolicyStatus =
  'PENDING' | 'ACTIVE' | 'LAPSED' | 'CANCELLED' | 'RENEWED' | 'VOIDED' | 'NTU';

export interface PolicyParams {
  policyId: string;
}

export interface PoliciesQuery {
  schemeCode?: string;
  /**
   * Every term that has had this number.
   */
  policyNumber?: string;
}

export interface Policy {
  policyId: string;
  policyNumber: string;
  schemeCode: string;
  configHash: string;
  policyDetail: {
    policyStatus: PolicyStatus;
    createdAt: string;
    inceptedAt: string;
    expiredAt: string;
    autoRenewalEnabled: boolean;
    /**
     * When a cancellation takes effect, which may be still to come.
     */
    terminatedAt?: string;
    renewalStopped: boolean;
    /**
     * When the first term with this number began.
     */
    firstInceptedAt: string;
  };
  standing: Standing;
  currentPolicyVersion: PolicyVersion;
  kind: ProductKind;
  today: string;
  /**
   * Absent when it cannot be changed online: it has ended or is ending, or the management feature is off.
   */
  management?: ManagementOptions;
  /**
   * Absent when it cannot be cancelled.
   */
  cancellation?: CancellationOptions;
  /**
   * The upgrade offered with its quote. Only when one policy is asked for.
   */
  upsellProposal?: Proposal;
  reviewType: ReviewType;
  /**
   * How many times it has renewed.
   */
  renewalCycle: number;
  /**
   * The term that this one renewed.
   */
  sourcePolicy?: {
    policyId: string;
  };
  /**
   * The proposal that it was made from.
   */
  sourceProposal?: {
    proposalCode: string;
  };
  /**
   * What the customer may set auto-renewal to.
   */
  autoRenewalOptions: boolean[];
  /**
   * The next term, from the day that the renewal window opens.
   */
  renewalProposal?: Proposal;
}

export interface PolicyVersion {
  number: number;
  startedAt: string;
  quote: Quote;
}

export interface ManagementOptions {
  /**
   * Changes are blocked until the policy renews. Never for an admin.
   */
  inRenewalWindow: boolean;
  excessAdjustable: boolean;
  sections: {
    id: string;
    section: string;
    adjustmentType: 'MTA' | 'SDA';
    title: string;
    summary: string;
    validationProfile?: string;
  }[];
  /**
   * For an admin, who chooses when a change takes effect.
   */
  dating?: {
    days: EffectiveDays;
    /**
     * The versions that stand, in date order.
     */
    timeline: PolicyVersion[];
  };
  /**
   * The days that facts count to.
   */
  judgedOn: {
    pricedOn: string;
    /**
     * By profile or asset code, for each that joined after the start.
     */
    joinedOn: {
      [k: string]: string;
    };
  };
}

export interface CancellationOptions {
  rule: 'Standard' | 'CoolingOff';
  /**
   * Standard: the last day that may be chosen.
   */
  latestDate?: string;
  /**
   * CoolingOff: the customer must speak to support instead.
   */
  blockedByClaim: boolean;
  reasons: {
    code: string;
    text: string;
  }[];
}

export interface HistoryEntry {
  version: number;
  /**
   * RERATED is a version made again, after a change that was dated before it.
   */
  type: 'NEW' | 'MTA' | 'SDA' | 'CAN' | 'RERATED';
  recordedAt: string;
  effectiveAt: string;
  by: 'POLICYHOLDER' | 'STAFF';
  differences: Difference[];
  /**
   * Pence a payment from then on. Absent when it ended the policy.
   */
  price?: number;
  /**
   * Pence.
   */
  prorataPremium: number;
  /**
   * What it made of the policy, if it ended it.
   */
  ending?: PolicyStatus;
  /**
   * In words.
   */
  reason?: string;
  /**
   * Present with an ending.
   */
  closing?: Closing;
  /**
   * Those of the change.
   */
  fees?: FeeLine[];
}

export interface EffectiveDays {
  firstDay: string;
  lastDay: string;
  daysAhead: number;
}

/**
 * An anonymous caller has only accountRegistered, which is false.
 */
export interface Policyholder {
  accountRegistered: boolean;
  userId?: string;
  email?: string;
  firstName?: string;
  lastName?: string;
  phone?: string;
  /**
   * Answers to the brand's account settings, by the name of each one's input.
   */
  settings?: {
    [k: string]: unknown;
  };
  /**
   * From the user's token. Absent when an admin acts for them.
   */
  roles?: string[];
  /**
   * An address, when the user's token has one.
   */
  picture?: string;
}

export interface PolicyholderUpdate {
  /**
   * Only the present address is accepted.
   */
  email?: string;
  firstName?: string;
  lastName?: string;
  phone?: string;
  /**
   * Answers to the brand's account settings, by the name of each one's input.
   */
  settings?: {
    [k: string]: unknown;
  };
}

export interface AccountValidationRequest {
  /**
   * A proposal code.
   */
  source: string;
}

export interface AccountValidation {
  validationStatus: 'OK' | 'CONFLICT';
}

export interface MergeRequest {
  proposalCode: string;
  /**
   * The anonymous token that reaches the proposal now.
   */
  sourceAccessToken: string;
}

/**
 * An error, as RFC 9457 describes.
 */
export interface ProblemDocument {
  type: string;
  title: string;
  status: number;
  /**
   * Stable, for programs to act on.
   */
  code: string;
  detail: string;
  /**
   * The bank's reason for declining a card that was given by phone.
   */
  declineCode?: string;
  errors?: FieldError[];
  /**
   * With amount-changed: the sum that is due, in pence.
   */
  amountDue?: number;
}

export interface FieldError {
  /**
   * Dotted, such as address.postalCode.
   */
  path: string;
  code: string;
  message: string;
  /**
   * The additional driver that it is about.
   */
  profileCode?: string;
  /**
   * The title of a validation profile's error.
   */
  header?: string;
}

export interface SchemeParams {
  schemeCode: string;
}

export interface ProductQuery {
  /**
   * An earlier configuration. The current one unless given.
   */
  configHash?: string;
}

export interface ValidatorParams {
  configHash: string;
  moduleHash: string;
}

/**
 * A product's questions, as this viewer's browser may know them.
 */
export interface ProductView {
  configHash: string;
  schemeCode: string;
  /**
   * The id of the opening form, which is the first of the sections.
   */
  beforeWeBegin: string;
  /**
   * The id of one of the forms.
   */
  expiredProposal: string;
  roles: Roles;
  sections: Form[];
  forms: Form[];
  facts: Facts;
  /**
   * By form id.
   */
  wording: {
    [k: string]: FormWording;
  };
  /**
   * The checklist shown before quoting.
   */
  eligibility: string[];
  /**
   * An ES module for linkValidators.
   */
  validatorsUrl: string;
  /**
   * The id of one of the forms, as are the next three.
   */
  accountSetup: string;
  proposalConfirmation?: string;
  missingRegistration: string;
  phonePayment: string;
  termsChecklist: string;
  /**
   * For an admin: by cover group, the questions that edit an optional cover.
   */
  coverForms?: {
    [k: string]: {
      formId: string;
      inputs: string[];
    };
  };
  allowModifyAutoRenewal: boolean;
  /**
   * What the customer may set it to.
   */
  autoRenewalOptions: boolean[];
}

export type PromotionStatus = 'APPLIED' | 'AWAITING_ACTIVATION' | 'ENDED' | 'UNKNOWN';

/**
 * What became of a quote's promo code.
 */
export interface Promotion {
  status: PromotionStatus;
  /**
   * Absent, as is the name, when the code is unknown.
   */
  promoId?: string;
  name?: string;
  terms: string[];
}

export interface PromotionParams {
  proposalCode: string;
  promoId: string;
}

export interface PromotionActivation {
  promotionActivationCode: string;
}

export interface PromoCodeEntry {
  promoCode: string;
}

export interface PromotionOffer {
  schemeCode: string;
  promotion: Promotion;
}

export type ProposalStatus =
  'INSUFFICIENT_ACCURACY' | 'QUOTE' | 'QUOTE_EXPIRED' | 'REFERRAL' | 'POLICY';

export interface Proposal {
  proposalCode: string;
  schemeCode: string;
  status: ProposalStatus;
  /**
   * The reference that the customer quotes.
   */
  externalReference: string;
  source?: string;
  /**
   * The name of the partner that it came from.
   */
  partner?: string;
  promoCode?: string;
  /**
   * The values that its link passed through, by key.
   */
  passthrough?: {
    [k: string]: string;
  };
  /**
   * The rows that those values name, by key.
   */
  lookupData?: {
    [k: string]: LookupEntry;
  };
  /**
   * The same answers under the scheme that is offered as an upgrade.
   */
  upsellProposal?: Proposal;
  /**
   * An ISO duration.
   */
  policyTerm: string;
  startAt?: string;
  endAt?: string;
  autoRenewalEnabled: boolean;
  createdAt: string;
  /**
   * When the price lapses.
   */
  expiresAt?: string;
  configHash: string;
  today: string;
  /**
   * Those that this viewer is asked, in order.
   */
  sections: {
    id: string;
    complete: boolean;
  }[];
  quote: Quote;
  referral?: ReferralStatus;
  /**
   * Changes whenever an answer, a cover or the price does.
   */
  revision: string;
  policyId?: string;
  policyNumber?: string;
  sourcePolicy?: SourcePolicy;
  renewal?: RenewalNotice;
  /**
   * For an upsell, the proposal that it was offered with. For a renewal, the one that its policy was made from.
   */
  sourceProposal?: {
    proposalCode: string;
  };
  handover?: Handover;
}

export interface ProposalParams {
  proposalCode: string;
}

export interface ProposalsQuery {
  schemeCode?: string;
  externalReference?: string;
}

export interface NewProposal {
  schemeCode: string;
  /**
   * If given, it must be the host's brand.
   */
  brand?: string;
  /**
   * A short code: up to 40 letters, digits, hyphens, underscores and slashes.
   */
  externalReference?: string;
  source?: string;
  promoCode?: string;
  /**
   * The scheme's passthrough values, and first answers to the quote's own questions, by name.
   */
  data?: Answers;
}

export interface ProposalUpdate {
  /**
   * Price it, if every answer is there. Once priced, a proposal is priced again on each change.
   */
  applyRating?: boolean;
  /**
   * Short for a START_DATE_CHANGE.
   */
  coverStart?: string;
  /**
   * Made together or not at all.
   *
   * @maxItems 300
   */
  changes?: Change[];
  plateOverride?: PlateOverride;
}

export type ChangeType =
  | 'ASSET_DISCLOSURE_CHANGE'
  | 'PROFILE_DISCLOSURE_CHANGE'
  | 'ADDITIONAL_PROFILE_DISCLOSURE_CHANGE'
  | 'QUOTE_DISCLOSURE_CHANGE'
  | 'ADD_PROFILE'
  | 'ADDITIONAL_PROFILE_CREATE_CHANGE'
  | 'REMOVE_PROFILE'
  | 'ADD_COVER'
  | 'REMOVE_COVER'
  | 'SELECT_VOLUNTARY_EXCESS'
  | 'REQUEST_COVER_OPTION'
  | 'SELECT_PAYMENT_SCHEDULE'
  | 'START_DATE_CHANGE'
  | 'VOLUNTARY_EXCESS'
  | 'ASSET_DISCLOSURE'
  | 'PROFILE_DISCLOSURE'
  | 'QUOTE_DISCLOSURE';

export interface Change {
  changeType: ChangeType;
  /**
   * The policyholder unless given. For a new driver, any code that the changes about them share.
   */
  profileCode?: string;
  /**
   * With ADD_PROFILE: an id of the client's making. While a driver who was added with it is there, the changes go to them and nobody is added.
   */
  draftId?: string;
  assetCode?: string;
  update?: {
    /**
     * The input's dotted name.
     */
    path: string;
    /**
     * As typed or in normal form. Null clears the answer.
     */
    value: unknown;
    /**
     * The answer as it was last read, or null if there was none. If it has since become something other than `value`, the request is refused with 409 `changed-elsewhere`. Without it the answer is replaced regardless.
     */
    was?: unknown;
  };
  coverCode?: string;
  /**
   * With REQUEST_COVER_OPTION.
   */
  selected?: boolean;
  /**
   * Pounds, with SELECT_VOLUNTARY_EXCESS.
   */
  excess?: number;
  paymentScheduleType?: PaymentScheduleType;
}

export interface AutoRenewalChoice {
  enabled: boolean;
  reason?: string;
}

/**
 * Only from an admin: keeps the plate on this car, whatever the register says.
 */
export interface PlateOverride {
  /**
   * Why. It is kept in the audit trail.
   */
  note: string;
}

/**
 * A check with no verdict yet is a 503 with the code check-pending.
 */
export interface CheckOutcome {
  isClear: boolean;
  checks: {
    /**
     * The provider's name for the report.
     */
    name: string;
    result: 'CLEAR' | 'CONSIDER';
  }[];
  /**
   * Where a check that is not clear stands with staff.
   */
  review?: 'evidenceSent' | 'rejected';
}

export interface TermsAcceptance {
  /**
   * Of the proposal as it was shown.
   */
  revision: string;
  /**
   * The answers to the terms checklist.
   */
  data: Answers;
}

/**
 * What must be done before paying, in order.
 */
export type PurchaseStep =
  'price' | 'identity' | 'registration' | 'terms' | 'verification' | 'account';

export interface CheckoutQuery {
  /**
   * The product's first unless given, or if it does not offer this one.
   */
  method?: CheckoutMethod;
}

/**
 * How this caller would buy this proposal.
 */
export interface Checkout {
  method: CheckoutMethod;
  action: 'PAY' | 'BIND' | 'SETUP';
  /**
   * Nothing can be bought at present.
   */
  disabled: boolean;
  /**
   * Pence: the first payment.
   */
  amountDue: number;
  /**
   * A Direct Debit must be set up first.
   */
  needsMandate: boolean;
  /**
   * It ends on the card provider's page. Otherwise it ends with a call to bind.
   */
  needsCard: boolean;
  /**
   * Nothing is due today and no payment method is still needed.
   */
  bindsAtOnce: boolean;
  /**
   * An admin is buying, and the customer will be e-mailed a link to set up their later payments.
   */
  setsUpLater?: boolean;
  /**
   * The card or mandate that was set up or chosen for this proposal.
   */
  paymentMethod?: PaymentMethod;
  outstandingSteps: PurchaseStep[];
  /**
   * The signed-in user's own cards or mandates, any of which they can choose for it.
   */
  otherPaymentMethods?: PaymentMethod[];
}

export type BindRequest = {
  paymentMethodType?: PaymentMethodType;
  method?: CheckoutMethod;
  /**
   * Pence: the sum that the payer was shown. If another is due, nothing is taken and the answer is 409 amount-changed.
   */
  amount?: number;
} | null;

export interface CardCheckoutRequest {
  /**
   * Where the browser returns after paying. A path, or an address on this origin.
   */
  successUrl: string;
  /**
   * Where it returns without. A path, or an address on this origin.
   */
  cancelUrl: string;
  method?: CheckoutMethod;
}

export interface CardSetupRequest {
  /**
   * The proposal, or the customer account, that the card is for.
   */
  clientReference: string;
  /**
   * Where the browser returns afterwards. A path, or an address on this origin.
   */
  successUrl: string;
  /**
   * Where it returns without saving. A path, or an address on this origin.
   */
  cancelUrl: string;
}

export interface CardRedirect {
  /**
   * The provider's page, or the success address if it is already paid for.
   */
  url: string;
}

export interface PaymentMethodChoice {
  paymentMethodId: string;
}

export interface CheckEvidence {
  /**
   * Files that were kept for the question `evidence.licence` or `evidence.bill`.
   *
   * @minItems 1
   * @maxItems 2
   */
  fileIds: string[];
}

export interface Quote {
  /**
   * The answers that belong to the quote itself.
   */
  data: Answers;
  insuredAssets: InsuredAsset[];
  /**
   * The policyholder first.
   */
  insuredProfiles: InsuredProfile[];
  mainInsurer: {
    id: string;
    name: string;
  };
  wordingVersion: string;
  startDate?: string;
  /**
   * Pounds.
   */
  voluntaryExcess?: number;
  promoCode?: string;
  promotion?: Promotion;
  /**
   * Absent until it is rated.
   */
  ratingStatus?: 'QUOTE' | 'REFERRAL';
  /**
   * True when a `REFERRAL` is of a risk that staff cannot accept either. The reasons are then those of the decline alone.
   */
  declined?: boolean;
  referralReasons: {
    code: string;
    message: string;
  }[];
  /**
   * The answers that refer it. They are here as soon as their sections are complete, which may be before it is rated.
   */
  referredAnswers?: ReferredAnswer[];
  endorsements: Endorsement[];
  excesses: Excess[];
  /**
   * The most that a cover pays, in pounds, by cover group. Only for those that have a limit.
   */
  coverLimits?: {
    [k: string]: number;
  };
  /**
   * The cover groups that come with this quote.
   */
  includedCovers: string[];
  /**
   * The cover groups that the customer said yes to.
   */
  requestedOptionalCovers: string[];
  coverOptions: CoverOption[];
  /**
   * Empty unless there is a price.
   */
  availablePaymentSchedules: PaymentSchedule[];
  taxPercent: number;
  /**
   * The same as insuredAssets.
   */
  assets: InsuredAsset[];
  /**
   * Those that are paid with the first payment of the term. Absent when there are none.
   */
  fees?: FeeLine[];
  /**
   * Those that a change, a cancellation or the next renewal may bring.
   */
  laterFees?: FeeLine[];
}

export interface InsuredAsset {
  assetCode: string;
  coreAsset: boolean;
  data: Answers;
}

export interface InsuredProfile {
  profileCode: string;
  /**
   * The one that they were added with, if any.
   */
  draftId?: string;
  policyholder: boolean;
  firstName?: string;
  lastName?: string;
  /**
   * Nothing about them is missing or invalid.
   */
  complete: boolean;
  data: Answers;
  /**
   * When the product has this role.
   */
  companyName?: string;
}

export interface Endorsement {
  code: string;
  profileCode?: string;
  title: string;
  description: string;
  /**
   * Pounds.
   */
  excess?: number;
}

export interface Excess {
  excessCategory: string;
  title: string;
  /**
   * The compulsory excess, in pounds.
   */
  excess: number;
  voluntaryExcessApplies: boolean;
  /**
   * Those that add to it while their driver is driving.
   */
  endorsements: Endorsement[];
}

export interface CoverOption {
  coverGroup: string;
  available: boolean;
  active: boolean;
  /**
   * Absent until the customer decides.
   */
  selected?: boolean;
  /**
   * Pence a payment, with tax.
   */
  premium?: number;
  /**
   * What premium would be on each payment schedule, by its type.
   */
  premiumBySchedule?: {
    [k: string]: number;
  };
  insurer: string;
  priceOptions: PremiumLine[];
  /**
   * On the cover that protects a no-claims discount.
   */
  protection?: DiscountRow[];
}

/**
 * The years of discount at the next renewal, after no claims, one, two and three.
 */
export interface DiscountRow {
  years: number;
  /**
   * In percent.
   */
  averageDiscount?: number;
  unprotected: number[];
  protected: number[];
}

export interface PremiumLine {
  coverType: 'MAIN' | 'OPTIONAL' | 'DISCOUNT';
  coverGroup: string;
  active: boolean;
  /**
   * Pence, before tax.
   */
  premium: number;
  /**
   * Pence.
   */
  taxAmount: number;
  /**
   * Pence, with tax.
   */
  totalPremium: number;
  /**
   * How many payments a discount comes off.
   */
  payments?: number;
  /**
   * A discount applies to each payment whose period starts before this.
   */
  endAt?: string;
  /**
   * A cover's own price, or a discount off one.
   */
  tag: 'main' | 'discount';
  /**
   * In a cover's priceOptions.
   */
  insurer?: string;
}

export interface PaymentSchedule {
  type: PaymentScheduleType;
  active: boolean;
  /**
   * How many there are in a term.
   */
  payments: number;
  /**
   * What one payment is made of.
   */
  premiumBreakdown: PremiumLine[];
  /**
   * The optional covers' lines of premiumBreakdown. In the version that an adjustment makes, the active schedule has instead what the change credits and charges for the rest of the period.
   */
  additionalPremiumBreakdown: PremiumLine[];
  totals: PremiumTotals;
  instalments?: Instalments;
}

/**
 * For one payment. Only discountedAmount counts the DISCOUNT lines.
 */
export interface PremiumTotals {
  /**
   * Pence, before tax.
   */
  premium: number;
  /**
   * Pence.
   */
  taxAmount: number;
  /**
   * Pence, with tax.
   */
  totalPremium: number;
  /**
   * Pence: what the first payment takes.
   */
  discountedAmount: number;
}

export interface ReferredAnswer {
  /**
   * The rule.
   */
  code: string;
  message: string;
  /**
   * The section's id, then the answer's dotted name with the index of each entry.
   */
  path: string;
  profileCode: string;
  /**
   * The name of the driver whom it is about, if it is about one.
   */
  driver?: string;
}

/**
 * Charged beside the premium, with no tax.
 */
export interface FeeLine {
  id: string;
  on: FeeOccasion;
  /**
   * In the language of the caller.
   */
  name: string;
  /**
   * Pence.
   */
  amount: number;
  /**
   * Staff have waived it, so it costs nothing.
   */
  waived?: boolean;
}

/**
 * Monthly payments that have a deposit or a charge for credit. Amounts are pence for a whole term, without fees.
 */
export interface Instalments {
  /**
   * Each month after the deposit.
   */
  payments: number[];
  /**
   * What it costs in one payment.
   */
  cashPrice: number;
  /**
   * The first payment.
   */
  deposit: number;
  /**
   * The cash price less the deposit.
   */
  credit: number;
  /**
   * The total payable less the cash price.
   */
  charge: number;
  /**
   * The deposit and every payment.
   */
  totalPayable: number;
  /**
   * The fixed, flat rate for a year, to one decimal place.
   */
  interestPercent: number;
  /**
   * Per cent, to one decimal place.
   */
  apr: number;
}

/**
 * The policy that a renewal would renew.
 */
export interface SourcePolicy {
  policyId: string;
  policyNumber: string;
  quote: Quote;
  detail: {
    expiredAt: string;
    renewalStopped: boolean;
    autoRenewalEnabled: boolean;
  };
}

/**
 * Pence, with tax: each payment, and all of the payments of a term.
 */
export interface TermPrice {
  schedule: PaymentScheduleType;
  payment: number;
  total: number;
  /**
   * A discount came off some of the payments. It is in "total", and not in "payment".
   */
  discounted: boolean;
  /**
   * With these, the other amounts are before the deposit and the charge for credit.
   */
  instalments?: Instalments;
}

/**
 * Years of no-claims discount, as a term began and as it ends.
 */
export interface NoClaimsStep {
  before: number;
  after: number;
  /**
   * Those that count against it.
   */
  claims: number;
  /**
   * Those of them that protection took.
   */
  absorbed: number;
}

/**
 * What a customer must be told of a renewal.
 */
export interface RenewalNotice {
  /**
   * 1 for the first renewal.
   */
  cycle: number;
  /**
   * What a whole term costs as the policy now stands.
   */
  lastPrice: TermPrice;
  /**
   * Absent when it is referred.
   */
  price?: TermPrice;
  /**
   * The statement prescribed from the fourth renewal is due.
   */
  longStanding: boolean;
  hasPaymentMethod: boolean;
  noClaims?: NoClaimsStep;
  optOutReasons: {
    code: string;
    text: string;
  }[];
  /**
   * Paid with the first payment, and in neither price.
   */
  fees?: FeeLine[];
}

export interface RetainRequest {
  /**
   * Where to send the reference.
   */
  email: string;
}

export interface RetrievalRequest {
  /**
   * Case, spaces and dashes are ignored.
   */
  externalReference: string;
  /**
   * yyyy-MM-dd.
   */
  dateOfBirth: string;
  /**
   * As typed.
   */
  postalCode: string;
  /**
   * If given, it must be the host's brand.
   */
  brand?: string;
  /**
   * Look only among this back-book's proposals.
   */
  backBookId?: string;
}

export interface RetrievalSession {
  /**
   * The anonymous session whose token was sent, or else a new one.
   */
  accessToken: string;
  /**
   * The proposal that it now reaches.
   */
  proposalCode: string;
}

export interface RetrievalPages {
  /**
   * The id of one of every product's forms, as is the next.
   */
  form: string;
  saveForm: string;
  backBooks: BackBookPage[];
}

export interface BackBookPage {
  id: string;
  route: string;
  scheme: string;
  form: string;
}

/**
 * What has happened to a demo customer so far.
 */
export type DemoStory = 'new' | 'midTerm' | 'arrears' | 'renewal';

export interface NewDemoCustomer {
  story: DemoStory;
}

export interface DemoCustomer {
  userId: string;
  email: string;
  accessToken: string;
  policyId: string;
}

export interface NewSandboxPolicy {
  email: string;
  /**
   * A file in the brand's examples/. standard unless given.
   */
  example?: string;
  /**
   * Today unless given.
   */
  startDate?: string;
}

export interface SandboxPolicy {
  policyId: string;
  policyNumber: string;
}

export type SandboxProvider = 'stripe' | 'goCardless' | 'onfido' | 'dvsa' | 'loqate' | 'endpoint';

export type SandboxPaymentProvider = 'stripe' | 'goCardless';

export type SandboxWebhookMode = 'deliver' | 'hold' | 'repeat';

export interface SandboxFault {
  provider: SandboxProvider;
  /**
   * drop does the work and sends no reply. Those after it belong to one provider each.
   */
  fault:
    | 'down'
    | 'slow'
    | 'drop'
    | 'errorBefore'
    | 'errorAfter'
    | 'accountFault'
    | 'shortBalance'
    | 'unfinished';
  /**
   * How many more calls suffer it. Without this, all do until it is cleared.
   */
  calls?: number;
  /**
   * How slow. By default, longer than an adapter waits.
   */
  delayMs?: number;
}

export interface SandboxFaults {
  providers: SandboxFault[];
  webhooks: SandboxWebhookMode;
}

export interface SandboxFaultChange {
  provider?: SandboxProvider;
  fault?:
    | 'down'
    | 'slow'
    | 'drop'
    | 'errorBefore'
    | 'errorAfter'
    | 'accountFault'
    | 'shortBalance'
    | 'unfinished'
    | 'none';
  /**
   * How many more calls suffer it. Without this, all do until it is cleared.
   */
  calls?: number;
  /**
   * How slow. By default, longer than an adapter waits.
   */
  delayMs?: number;
  webhooks?: SandboxWebhookMode;
}

export interface SandboxWebhook {
  id: string;
  provider: SandboxPaymentProvider;
  type: string;
  status: 'held' | 'sending' | 'delivered' | 'failed';
  /**
   * The HTTP status of each attempt, or 0 for no answer.
   */
  answers: number[];
  body: {
    [k: string]: unknown;
  };
}

export interface SandboxDelivery {
  order?: 'sent' | 'reversed';
  times?: number;
}

export interface SandboxPayment {
  provider: SandboxPaymentProvider;
  paymentId: string;
  reference?: string;
  /**
   * The provider's own word.
   */
  status: string;
  /**
   * Pence asked for.
   */
  amount: number;
  /**
   * The day on which a Direct Debit is charged.
   */
  chargeDate?: string;
  /**
   * Pence collected and not since reversed by the bank.
   */
  taken: number;
  refunded: number;
}

export interface SandboxAdvance {
  /**
   * Without this, every Direct Debit mandate and payment moves on.
   */
  paymentId?: string;
}

export type SandboxMishap = 'fail' | 'failLate' | 'chargeBack';

export interface SandboxAccount {
  accountId: string;
}

export interface SandboxNextCollection {
  accountId: string;
  /**
   * succeed undoes what was asked before.
   */
  outcome: 'succeed' | 'fail' | 'failLate' | 'chargeBack';
  /**
   * How many collections in a row. A retry is one.
   */
  times?: number;
}

export interface SandboxDispute {
  /**
   * The provider's id.
   */
  paymentId: string;
  /**
   * Pence, for part of a card payment. Without this, all of it.
   */
  amount?: number;
}

export interface SandboxDisputeOutcome {
  /**
   * The provider's id.
   */
  paymentId: string;
  /**
   * won gives the money back to the insurer.
   */
  outcome: 'won' | 'lost';
}

export interface SandboxRetry {
  /**
   * The provider's id.
   */
  paymentId: string;
}

export interface ReceivedWebhook {
  headers: {
    [k: string]: string;
  };
  /**
   * Exactly as it was signed.
   */
  body: string;
  verified: boolean;
  receivedAt: string;
}

export interface ReceivedWebhooks {
  secret: string;
  deliveries: ReceivedWebhook[];
}

export interface SandboxSamples {
  plates: SandboxSample[];
  postcodes: SandboxSample[];
  cards: SandboxSample[];
  bankAccounts: SandboxSample[];
  /**
   * Given names that decide a Direct Debit's outcome.
   */
  payers: SandboxSample[];
  /**
   * Last names that decide an identity check's outcome.
   */
  lastNames: SandboxSample[];
}

export interface SandboxSample {
  value: string;
  /**
   * What the note interpolates.
   */
  name?: string;
  /**
   * A key under sandbox.samples in the interface wording.
   */
  note: string;
}

export interface SandboxClock {
  /**
   * An ISO date-time, or a date for the start of that day in UTC.
   */
  now: string;
}

export interface NewSandboxUser {
  email: string;
  /**
   * Left as they are unless given.
   *
   * @maxItems 50
   */
  permissions?: string[];
}

export interface SandboxUser {
  userId: string;
  accessToken: string;
}

export interface SandboxMail {
  to: string;
  subject: string;
  text: string;
}

export interface Session {
  accessToken: string;
}

/**
 * How the browser signs in by OpenID Connect.
 */
export interface SignInClient {
  issuer: string;
  clientId: string;
  scope: string;
  /**
   * Sent as the audience parameter.
   */
  audience?: string;
  /**
   * Set on the client that staff use. It returns to /admin/callback.
   */
  admin?: boolean;
  /**
   * The claim of the ID token that says how the user signed in.
   */
  connectionClaim: string;
}

/**
 * All that the shell needs. The page carries it in the script element with the id "site".
 */
export interface Site {
  brand: string;
  name: string;
  language: string;
  languages: string[];
  /**
   * What each of the languages calls itself.
   */
  languageNames: {
    [k: string]: string;
  };
  /**
   * Whether this language was translated by machine.
   */
  machineTranslated: boolean;
  /**
   * Today where the brand is. Browsers never use their own clock.
   */
  today: string;
  sandbox: boolean;
  signIn: SignInClient;
  adminSignIn?: SignInClient;
  /**
   * Its files are served under /brand/.
   */
  theme: Theme;
  formats: Formats;
  features: Features;
  support: Support;
  footer: Footer;
  cookies: Cookies;
  retrieve: RetrievalPages;
  accountSettings?: AccountSetting[];
  contentBaseUrl: string;
  schemes: Scheme[];
  wording: InterfaceWording;
  feedback?: FeedbackSettings;
}

export interface Scheme {
  schemeCode: string;
  /**
   * Of the configuration on sale.
   */
  configHash: string;
  /**
   * A customer's, so that it can load beside the questions.
   */
  validatorsUrl: string;
  productUrlName: string;
  kind: ProductKind;
  disabled: boolean;
  /**
   * The keys of a link's query to send in a new proposal's data.
   */
  passthrough: string[];
  uploads?: UploadType[];
  /**
   * What a policy can be paid by, the usual one first.
   */
  paymentMethodTypes?: PaymentMethodType[];
  hideBillingSidebar?: boolean;
  onlineClaims?: boolean;
  insurerName: string;
  name: string;
  summary: string;
  points: string[];
  /**
   * A promo code can be typed on its quotes.
   */
  hasPromotions?: boolean;
}

/**
 * Something that went wrong in a browser, for the server's log.
 */
export interface ClientReport {
  kind: 'error' | 'missingTranslation' | 'missingInterpolation';
  message: string;
  stack?: string;
  /**
   * The path, without its query.
   */
  page?: string;
}

/**
 * Where a policy and its account stand. Screens, mail and documents take their words from it.
 */
export interface Standing {
  cover: CoverStanding;
  payment: PaymentStanding;
}

export interface CoverStanding {
  /**
   * It is in force, or will be.
   */
  isLive: boolean;
  /**
   * The first instant that this term does not cover.
   */
  endsAt: string;
  /**
   * AUTOMATIC until the price is OFFERED. NONE when the product does not renew, or no longer does.
   */
  renewal: 'AUTOMATIC' | 'OFFERED' | 'RENEWED' | 'OPTED_OUT' | 'REFERRED' | 'CANCELLED' | 'NONE';
  /**
   * Another term follows this one without a break.
   */
  renews: boolean;
  /**
   * The one date that says most about it.
   */
  keyDate: {
    event: 'starts' | 'started' | 'renews' | 'ends' | 'ended' | 'notTakenUp';
    at: string;
  };
  handover?: Handover;
}

/**
 * Amounts are pence.
 */
export interface PaymentStanding {
  /**
   * ON_HOLD is suspended, with the cancellation waiting for a payment. LEFT_OWING is a debt that has outlasted cover.
   */
  stage: 'UP_TO_DATE' | 'OVERDUE' | 'SUSPENDED' | 'ON_HOLD' | 'LEFT_OWING';
  /**
   * What could not be collected, and has not arrived since.
   */
  overdue: number;
  /**
   * What the bank or card provider has been asked for towards that.
   */
  onItsWay: number;
  /**
   * The rest of it, which the customer may pay now.
   */
  toPay: number;
  /**
   * The day on which what is on its way is taken.
   */
  collectsOn?: string;
  /**
   * The day on which toPay will be taken, unless it is paid first.
   */
  retriesOn?: string;
  suspendsAt?: string;
  /**
   * When the notice runs out. Absent while the cancellation is on hold.
   */
  cancelsAt?: string;
  /**
   * There is a card or mandate to collect from.
   */
  hasMethod: boolean;
  /**
   * It is live and paid monthly.
   */
  hasPaymentsToCome: boolean;
}

export type TrackingValue = string;

/**
 * The campaign that a visitor came from.
 */
export interface TrackingValues {
  utm_medium?: TrackingValue;
  utm_campaign?: TrackingValue;
  utm_source?: TrackingValue;
  utm_ref?: TrackingValue;
  utm_channel?: TrackingValue;
  utm_term?: TrackingValue;
  utm_asset?: TrackingValue;
  utm_asset_id?: TrackingValue;
}

export interface Tracking {
  values: TrackingValues;
}

export interface Impression {
  type: 'proposal';
  values: TrackingValues;
  tags: ProposalParams;
}

/**
 * How driveaway cover and its upgrade meet. It names the other of the two, which has been bought.
 */
export interface Handover {
  /**
   * Which of the two the named policy is.
   */
  role: 'DRIVEAWAY' | 'UPGRADE';
  policyId: string;
  policyNumber: string;
  schemeCode: string;
  /**
   * ALONE is an upgrade whose driveaway is cancelled back to its start. With OTHER_CAR, the two insure different registrations.
   */
  fit: 'SEAMLESS' | 'GAP' | 'OVERLAP' | 'ALONE' | 'OTHER_CAR';
  /**
   * The first day of the gap or overlap. When SEAMLESS, the upgrade's first day, and otherwise the named policy's.
   */
  from: string;
  /**
   * Of the gap or overlap.
   */
  days: number;
  /**
   * On an adjustment: confirming it moves the upgrade's start too.
   */
  moves?: boolean;
}

export interface UploadType {
  settings: UploadSettings;
  wording: UploadWording;
}

export interface StageQuery {
  /**
   * An upload type, to hold the file to its limits at once. Without it, any type will do.
   */
  purpose?: string;
}

export interface StagedFile {
  /**
   * The name to commit. It differs from the one sent if that was unsafe or taken.
   */
  fileName: string;
}

export interface StagedFileParams {
  policyId: string;
  fileName: string;
}

export interface UploadRequest {
  /**
   * @minItems 1
   * @maxItems 100
   */
  fileNames: string[];
  comment?: string;
  /**
   * An upload type.
   */
  purpose: string;
}

export interface FileQuery {
  /**
   * A file question: its section's id, then its dotted name.
   */
  question: string;
}

/**
 * The answer to a file question. Save it unchanged.
 */
export interface FileAnswer {
  fileId: string;
  /**
   * It differs from the one sent if that was unsafe or taken.
   */
  fileName: string;
  /**
   * Bytes.
   */
  size: number;
}

export interface AnsweredFile {
  /**
   * The question that it answers.
   */
  label: string;
  file: FileAnswer;
}

export interface ProposalFileParams {
  proposalCode: string;
  fileId: string;
}

export interface PolicyFileParams {
  policyId: string;
  fileId: string;
}

export interface UploadParams {
  policyId: string;
  uploadId: string;
}

export interface Upload {
  uploadId: string;
  fileName: string;
  /**
   * Bytes.
   */
  size: number;
  purpose: string;
  comment?: string;
  committedAt: string;
  status: 'waiting' | 'accepted' | 'rejected';
}

/** Each type by its name, so that code can name a schema and get its type. */
export interface Shapes {
  AdjustmentType: AdjustmentType;
  AdjustmentParams: AdjustmentParams;
  NewAdjustment: NewAdjustment;
  Adjustment: Adjustment;
  Difference: Difference;
  Proration: Proration;
  ProratedLine: ProratedLine;
  Correction: Correction;
  Closing: Closing;
  FeeWaiver: FeeWaiver;
  WaivedFees: WaivedFees;
  AdminPermissions: AdminPermissions;
  CustomerSearch: CustomerSearch;
  NewCustomer: NewCustomer;
  FailedCheck: FailedCheck;
  CustomerPolicy: CustomerPolicy;
  CustomerQuote: CustomerQuote;
  Customer: Customer;
  ReferralCause: ReferralCause;
  ReferralExplanation: ReferralExplanation;
  CheckParams: CheckParams;
  CheckClearance: CheckClearance;
  NewClaim: NewClaim;
  ClaimParams: ClaimParams;
  DemoAdmin: DemoAdmin;
  AuditChange: AuditChange;
  AuditEntry: AuditEntry;
  BusinessPeriod: BusinessPeriod;
  BusinessQuery: BusinessQuery;
  BusinessFigures: BusinessFigures;
  BusinessSeries: BusinessSeries;
  BusinessPart: BusinessPart;
  BusinessChoice: BusinessChoice;
  Business: Business;
  FunnelQuery: FunnelQuery;
  Release: Release;
  FunnelSection: FunnelSection;
  FunnelRule: FunnelRule;
  Funnel: Funnel;
  Funnels: Funnels;
  StaffWording: StaffWording;
  TimelineEvent: TimelineEvent;
  NewNote: NewNote;
  ClaimCorrection: ClaimCorrection;
  ClaimWithdrawal: ClaimWithdrawal;
  PriceStep: PriceStep;
  PricedLine: PricedLine;
  PriceExplanation: PriceExplanation;
  CustomerData: CustomerData;
  HeldRecord: HeldRecord;
  Erasure: Erasure;
  ErasureRequest: ErasureRequest;
  ReferralStatus: ReferralStatus;
  ReferralRequest: ReferralRequest;
  ReferralOutcome: ReferralOutcome;
  ReferredChange: ReferredChange;
  ReferralDecision: ReferralDecision;
  ReferralCase: ReferralCase;
  ReportName: ReportName;
  ReportRange: ReportRange;
  ReportRequest: ReportRequest;
  WorkKind: WorkKind;
  WorkItem: WorkItem;
  WorkQuery: WorkQuery;
  WorkCount: WorkCount;
  WorkCounts: WorkCounts;
  WorkParams: WorkParams;
  WorkHolder: WorkHolder;
  WorkOutcome: WorkOutcome;
  WorkDecision: WorkDecision;
  WorkFact: WorkFact;
  WorkFile: WorkFile;
  WorkCase: WorkCase;
  ClaimStatus: ClaimStatus;
  Claim: Claim;
  ClaimsQuery: ClaimsQuery;
  ClaimLinkRequest: ClaimLinkRequest;
  ClaimLink: ClaimLink;
  ClaimStart: ClaimStart;
  ReportedClaim: ReportedClaim;
  CoverContent: CoverContent;
  CoverPageParams: CoverPageParams;
  HelpPageParams: HelpPageParams;
  PolicyDocument: PolicyDocument;
  ProductDocument: ProductDocument;
  ProductDocumentParams: ProductDocumentParams;
  PolicyDocumentParams: PolicyDocumentParams;
  PolicyDocumentQuery: PolicyDocumentQuery;
  DocumentLink: DocumentLink;
  DocumentLinkQuery: DocumentLinkQuery;
  DisclosedAnswer: DisclosedAnswer;
  ProductDocumentQuery: ProductDocumentQuery;
  EmailChangeRequest: EmailChangeRequest;
  EmailChangeCode: EmailChangeCode;
  StaffEmailChange: StaffEmailChange;
  Feedback: Feedback;
  FormParams: FormParams;
  FormValidationRequest: FormValidationRequest;
  FormValidation: FormValidation;
  TableParams: TableParams;
  EntryParams: EntryParams;
  EntryQuery: EntryQuery;
  SearchQuery: SearchQuery;
  RegistrationQuery: RegistrationQuery;
  MakesQuery: MakesQuery;
  ModelsQuery: ModelsQuery;
  VehiclesQuery: VehiclesQuery;
  AddressSearchQuery: AddressSearchQuery;
  AddressParams: AddressParams;
  AddressQuery: AddressQuery;
  AddressMatch: AddressMatch;
  CustomerAccount: CustomerAccount;
  NewCustomerAccount: NewCustomerAccount;
  CustomerAccountsQuery: CustomerAccountsQuery;
  AccountParams: AccountParams;
  PaymentDayChoice: PaymentDayChoice;
  BillingDayChoice: BillingDayChoice;
  PaymentMethodType: PaymentMethodType;
  PaymentMethod: PaymentMethod;
  MandateFlowRequest: MandateFlowRequest;
  MandateFlow: MandateFlow;
  MandateCompletion: MandateCompletion;
  SettlementRequest: SettlementRequest;
  CardReturn: CardReturn;
  PhonePayment: PhonePayment;
  StatementStatus: StatementStatus;
  StatementLineType: StatementLineType;
  StatementLine: StatementLine;
  StatementSummary: StatementSummary;
  Statement: Statement;
  LedgerTransaction: LedgerTransaction;
  StatementParams: StatementParams;
  LedgerQuery: LedgerQuery;
  Credit: Credit;
  FeedEvent: FeedEvent;
  QuoteEvent: QuoteEvent;
  PolicyEvent: PolicyEvent;
  PaymentEvent: PaymentEvent;
  ClaimEvent: ClaimEvent;
  EventsQuery: EventsQuery;
  NewSandboxKey: NewSandboxKey;
  SandboxKey: SandboxKey;
  PartnerQuoteRequest: PartnerQuoteRequest;
  PartnerQuote: PartnerQuote;
  PartnerPremium: PartnerPremium;
  QuoteLink: QuoteLink;
  PolicyStatus: PolicyStatus;
  PolicyParams: PolicyParams;
  PoliciesQuery: PoliciesQuery;
  Policy: Policy;
  PolicyVersion: PolicyVersion;
  ManagementOptions: ManagementOptions;
  CancellationOptions: CancellationOptions;
  HistoryEntry: HistoryEntry;
  EffectiveDays: EffectiveDays;
  Policyholder: Policyholder;
  PolicyholderUpdate: PolicyholderUpdate;
  AccountValidationRequest: AccountValidationRequest;
  AccountValidation: AccountValidation;
  MergeRequest: MergeRequest;
  ProblemDocument: ProblemDocument;
  FieldError: FieldError;
  SchemeParams: SchemeParams;
  ProductQuery: ProductQuery;
  ValidatorParams: ValidatorParams;
  ProductView: ProductView;
  PromotionStatus: PromotionStatus;
  Promotion: Promotion;
  PromotionParams: PromotionParams;
  PromotionActivation: PromotionActivation;
  PromoCodeEntry: PromoCodeEntry;
  PromotionOffer: PromotionOffer;
  ProposalStatus: ProposalStatus;
  Proposal: Proposal;
  ProposalParams: ProposalParams;
  ProposalsQuery: ProposalsQuery;
  NewProposal: NewProposal;
  ProposalUpdate: ProposalUpdate;
  ChangeType: ChangeType;
  Change: Change;
  AutoRenewalChoice: AutoRenewalChoice;
  PlateOverride: PlateOverride;
  CheckOutcome: CheckOutcome;
  TermsAcceptance: TermsAcceptance;
  PurchaseStep: PurchaseStep;
  CheckoutQuery: CheckoutQuery;
  Checkout: Checkout;
  BindRequest: BindRequest;
  CardCheckoutRequest: CardCheckoutRequest;
  CardSetupRequest: CardSetupRequest;
  CardRedirect: CardRedirect;
  PaymentMethodChoice: PaymentMethodChoice;
  CheckEvidence: CheckEvidence;
  Quote: Quote;
  InsuredAsset: InsuredAsset;
  InsuredProfile: InsuredProfile;
  Endorsement: Endorsement;
  Excess: Excess;
  CoverOption: CoverOption;
  DiscountRow: DiscountRow;
  PremiumLine: PremiumLine;
  PaymentSchedule: PaymentSchedule;
  PremiumTotals: PremiumTotals;
  ReferredAnswer: ReferredAnswer;
  FeeLine: FeeLine;
  Instalments: Instalments;
  SourcePolicy: SourcePolicy;
  TermPrice: TermPrice;
  NoClaimsStep: NoClaimsStep;
  RenewalNotice: RenewalNotice;
  RetainRequest: RetainRequest;
  RetrievalRequest: RetrievalRequest;
  RetrievalSession: RetrievalSession;
  RetrievalPages: RetrievalPages;
  BackBookPage: BackBookPage;
  DemoStory: DemoStory;
  NewDemoCustomer: NewDemoCustomer;
  DemoCustomer: DemoCustomer;
  NewSandboxPolicy: NewSandboxPolicy;
  SandboxPolicy: SandboxPolicy;
  SandboxProvider: SandboxProvider;
  SandboxPaymentProvider: SandboxPaymentProvider;
  SandboxWebhookMode: SandboxWebhookMode;
  SandboxFault: SandboxFault;
  SandboxFaults: SandboxFaults;
  SandboxFaultChange: SandboxFaultChange;
  SandboxWebhook: SandboxWebhook;
  SandboxDelivery: SandboxDelivery;
  SandboxPayment: SandboxPayment;
  SandboxAdvance: SandboxAdvance;
  SandboxMishap: SandboxMishap;
  SandboxAccount: SandboxAccount;
  SandboxNextCollection: SandboxNextCollection;
  SandboxDispute: SandboxDispute;
  SandboxDisputeOutcome: SandboxDisputeOutcome;
  SandboxRetry: SandboxRetry;
  ReceivedWebhook: ReceivedWebhook;
  ReceivedWebhooks: ReceivedWebhooks;
  SandboxSamples: SandboxSamples;
  SandboxSample: SandboxSample;
  SandboxClock: SandboxClock;
  NewSandboxUser: NewSandboxUser;
  SandboxUser: SandboxUser;
  SandboxMail: SandboxMail;
  Session: Session;
  SignInClient: SignInClient;
  Site: Site;
  Scheme: Scheme;
  ClientReport: ClientReport;
  Standing: Standing;
  CoverStanding: CoverStanding;
  PaymentStanding: PaymentStanding;
  TrackingValue: TrackingValue;
  TrackingValues: TrackingValues;
  Tracking: Tracking;
  Impression: Impression;
  Handover: Handover;
  UploadType: UploadType;
  StageQuery: StageQuery;
  StagedFile: StagedFile;
  StagedFileParams: StagedFileParams;
  UploadRequest: UploadRequest;
  FileQuery: FileQuery;
  FileAnswer: FileAnswer;
  AnsweredFile: AnsweredFile;
  ProposalFileParams: ProposalFileParams;
  PolicyFileParams: PolicyFileParams;
  UploadParams: UploadParams;
  Upload: Upload;
}
