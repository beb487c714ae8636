import { boolean, index, integer, json, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { FeeCharge } from '#domain/billing/fees.ts';
import type { Ending } from '#domain/policy/policy.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Referral } from '#domain/referral/referral.ts';
import type {
  Adjustment,
  AdjustmentType,
  Change,
  Correction,
  Proration,
} from '#schemas/generated/api.ts';
import { instant } from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';

/** A change drawn up while `baseVersion` is a policy's latest. Confirming it makes the next. */
export const adjustments = pgTable(
  'adjustments',
  {
    adjustmentId: text().primaryKey(),
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    baseVersion: integer().notNull(),
    /** The version that it changes, which is the one that holds on its effective date. */
    fromVersion: integer().notNull(),
    type: text().$type<AdjustmentType>().notNull(),
    /** As sent. It is json, because jsonb refuses some text that a dropped answer may hold. */
    changes: json().$type<Change[]>().notNull(),
    reason: text(),
    state: jsonb().$type<ProposalState>().notNull(),
    /** Each version dated after it, with the change carried in and rated again. */
    laterVersions: jsonb().$type<{ effectiveAt: string; state: ProposalState }[]>().notNull(),
    outcome: text().$type<Adjustment['outcome']>().notNull(),
    /** For one that takes effect at once, this moves to the moment it is confirmed. */
    effectiveAt: instant().notNull(),
    /** The day that staff chose for a change, if they did. */
    effectiveOn: text(),
    deferred: boolean().notNull(),
    ending: text().$type<Ending>(),
    proration: jsonb().$type<Proration>(),
    corrections: jsonb().$type<Correction[]>(),
    fees: jsonb().$type<FeeCharge[]>().notNull().default([]),
    /** With the fees that are not waived. */
    amountDue: integer().notNull(),
    /** Null until there is a verdict on everyone whom it adds or changes. */
    verificationClear: boolean(),
    /** The identity provider's check of each of them. */
    checkIds: jsonb().$type<Record<string, string>>().notNull(),
    referral: jsonb().$type<Referral>(),
    createdBy: text().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    confirmedAt: instant(),
  },
  (table) => [index().on(table.policyId)],
);

export type AdjustmentRow = typeof adjustments.$inferSelect;
