// Every table here is append-only.
import { foreignKey, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { StatedCover } from '#domain/documents/policy-data.ts';
import type { DisclosedAnswer } from '#schemas/generated/api.ts';
import type { ContentType } from '#schemas/generated/config.ts';
import { policyVersions } from '../tables.ts';

/** By SHA-256, so a wording is stored once however many policies are sold with it. */
export const documentBodies = pgTable('document_bodies', {
  hash: text().primaryKey(),
  html: text().notNull(),
});

export const policyDocuments = pgTable(
  'policy_documents',
  {
    policyId: text().notNull(),
    version: integer().notNull(),
    docId: text().notNull(),
    /** A version's documents are issued again when what they state of its cover stops being true. */
    edition: integer().notNull().default(0),
    /** Null in those of the first release. */
    cover: jsonb().$type<StatedCover>(),
    position: integer().notNull(),
    contentType: text().$type<ContentType>().notNull(),
    title: text().notNull(),
    summary: text().notNull(),
    language: text().notNull(),
    bodyHash: text()
      .notNull()
      .references(() => documentBodies.hash),
  },
  (table) => [
    primaryKey({ columns: [table.policyId, table.version, table.edition, table.docId] }),
    foreignKey({
      name: 'policy_documents_version_fk',
      columns: [table.policyId, table.version],
      foreignColumns: [policyVersions.policyId, policyVersions.number],
    }),
  ],
);

export const disclosureRecords = pgTable(
  'disclosure_records',
  {
    policyId: text().notNull(),
    version: integer().notNull(),
    answers: jsonb().$type<DisclosedAnswer[]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.policyId, table.version] }),
    foreignKey({
      name: 'disclosure_records_version_fk',
      columns: [table.policyId, table.version],
      foreignColumns: [policyVersions.policyId, policyVersions.number],
    }),
  ],
);
