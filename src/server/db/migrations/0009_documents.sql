CREATE TABLE "disclosure_records" (
	"policy_id" text NOT NULL,
	"version" integer NOT NULL,
	"answers" jsonb NOT NULL,
	CONSTRAINT "disclosure_records_policy_id_version_pk" PRIMARY KEY("policy_id","version")
);
--> statement-breakpoint
CREATE TABLE "document_bodies" (
	"hash" text PRIMARY KEY NOT NULL,
	"html" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "policy_documents" (
	"policy_id" text NOT NULL,
	"version" integer NOT NULL,
	"doc_id" text NOT NULL,
	"position" integer NOT NULL,
	"content_type" text NOT NULL,
	"title" text NOT NULL,
	"summary" text NOT NULL,
	"body_hash" text NOT NULL,
	CONSTRAINT "policy_documents_policy_id_version_doc_id_pk" PRIMARY KEY("policy_id","version","doc_id")
);
--> statement-breakpoint
ALTER TABLE "disclosure_records" ADD CONSTRAINT "disclosure_records_version_fk" FOREIGN KEY ("policy_id","version") REFERENCES "public"."policy_versions"("policy_id","number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_documents" ADD CONSTRAINT "policy_documents_body_hash_document_bodies_hash_fk" FOREIGN KEY ("body_hash") REFERENCES "public"."document_bodies"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_documents" ADD CONSTRAINT "policy_documents_version_fk" FOREIGN KEY ("policy_id","version") REFERENCES "public"."policy_versions"("policy_id","number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON document_bodies FOR EACH ROW EXECUTE FUNCTION refuse_change();--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON policy_documents FOR EACH ROW EXECUTE FUNCTION refuse_change();--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON disclosure_records FOR EACH ROW EXECUTE FUNCTION refuse_change();
