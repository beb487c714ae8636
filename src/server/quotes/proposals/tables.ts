import { isNotNull } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Progress } from '#domain/proposal/state/progress.ts';
import type { AnswerRecord, ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Referral } from '#domain/referral/referral.ts';
import type { IdentityCheck } from '#providers/identity/identity-provider.ts';
import type { FileAnswer } from '#schemas/generated/api.ts';
import type { Answers, ProductSettings } from '#schemas/generated/config.ts';
import { configurations } from '#server/catalogue/index.ts';
import { instant } from '#server/platform/index.ts';
import { referenceKeySql } from './reference.ts';

export type CheckKind = keyof ProductSettings['checks'];

export interface StoredCheck extends IdentityCheck {
  /** A hash of who was checked, and for what. */
  subject: string;
  /** What the customer has sent for staff to look at. */
  evidence?: FileAnswer[];
  isRejected?: true;
}

export interface AcceptedTerms extends AnswerRecord {
  revision: string;
  answers: Answers;
  /** Absent from terms that were accepted before plates were compared with the register. */
  plateCompared?: boolean;
}

export const proposals = pgTable(
  'proposals',
  {
    proposalCode: text().primaryKey(),
    brand: text().notNull(),
    ownerId: text().notNull(),
    schemeCode: text().notNull(),
    configHash: text()
      .notNull()
      .references(() => configurations.hash),
    /** An earlier configuration that the terms were accepted under, while this one offers the same. */
    acceptedUnder: text(),
    externalReference: text().notNull(),
    source: text(),
    /** The partner that is credited with the sale. An upgrade and a renewal inherit it. */
    partner: text(),
    /** The code of the quote that the partner asked for, which is inherited likewise. */
    partnerQuoteId: text(),
    promoCode: text(),
    /** Set on a renewal, which is never bought: it takes effect as this policy's term ends. */
    sourcePolicyId: text().unique(),
    autoRenewalEnabled: boolean().notNull(),
    optOutReason: text(),
    state: jsonb().$type<ProposalState>().notNull(),
    checks: jsonb().$type<Partial<Record<CheckKind, StoredCheck>>>().notNull().default({}),
    terms: jsonb().$type<AcceptedTerms>(),
    referral: jsonb().$type<Referral>(),
    /** These three are null on a renewal, and on an offer that its customer has not touched. */
    progress: jsonb().$type<Progress>(),
    startedOn: text(),
    /** The last day that it was worked on under the configuration that its progress names. */
    answeredOn: text(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.brand, table.ownerId),
    index().on(table.brand, table.startedOn),
    index().on(table.partnerQuoteId).where(isNotNull(table.partnerQuoteId)),
    index('proposals_reference_index').on(table.brand, referenceKeySql(table.externalReference)),
  ],
);

export type ProposalRow = typeof proposals.$inferSelect;

/** Lets a session reach one proposal that it retrieved, and nothing else of its owner's. */
export const proposalGrants = pgTable(
  'proposal_grants',
  {
    holderId: text().notNull(),
    proposalCode: text()
      .notNull()
      .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
    /** The owner at the time. The grant lapses when the proposal moves into an account. */
    ownerId: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.holderId, table.proposalCode] }),
    index().on(table.proposalCode),
  ],
);
