CREATE TABLE "adjustments" (
	"adjustment_id" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"base_version" integer NOT NULL,
	"type" text NOT NULL,
	"changes" json NOT NULL,
	"reason" text,
	"state" jsonb NOT NULL,
	"outcome" text NOT NULL,
	"effective_at" timestamp with time zone NOT NULL,
	"deferred" boolean NOT NULL,
	"ending" text,
	"proration" jsonb,
	"amount_due" integer NOT NULL,
	"verification_clear" boolean,
	"check_ids" jsonb NOT NULL,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"confirmed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "claims" (
	"claim_reference" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"status" text NOT NULL,
	"claim_type" text NOT NULL,
	"insured_name" text NOT NULL,
	"occurred_date" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "policy_versions" ALTER COLUMN "changes" SET DATA TYPE json;--> statement-breakpoint
ALTER TABLE "card_attempts" ADD COLUMN "purpose" text DEFAULT 'policy' NOT NULL;--> statement-breakpoint
ALTER TABLE "policies" ADD COLUMN "terminated_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "policies" ADD COLUMN "ending" text;--> statement-breakpoint
ALTER TABLE "policies" ADD COLUMN "opt_out_reason" text;--> statement-breakpoint
ALTER TABLE "adjustments" ADD CONSTRAINT "adjustments_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "adjustments_policy_id_index" ON "adjustments" USING btree ("policy_id");--> statement-breakpoint
CREATE INDEX "claims_policy_id_index" ON "claims" USING btree ("policy_id");