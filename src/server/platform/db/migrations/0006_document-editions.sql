ALTER TABLE "policy_documents" ADD COLUMN "edition" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "policy_documents" ADD COLUMN "cover" jsonb;--> statement-breakpoint
ALTER TABLE "policy_documents" DROP CONSTRAINT "policy_documents_policy_id_version_doc_id_pk";--> statement-breakpoint
ALTER TABLE "policy_documents" ADD CONSTRAINT "policy_documents_policy_id_version_edition_doc_id_pk" PRIMARY KEY("policy_id","version","edition","doc_id");
