CREATE TABLE "uploads" (
	"upload_id" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"file_name" text NOT NULL,
	"media_type" text NOT NULL,
	"size" integer NOT NULL,
	"hash" text NOT NULL,
	"content" "bytea" NOT NULL,
	"staged_at" timestamp with time zone NOT NULL,
	"committed_at" timestamp with time zone,
	"purpose" text,
	"comment" text
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "settings" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "uploads_policy_id_index" ON "uploads" USING btree ("policy_id");--> statement-breakpoint
CREATE INDEX "uploads_staged_at_index" ON "uploads" USING btree ("staged_at") WHERE "uploads"."committed_at" is null;