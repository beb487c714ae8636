CREATE TABLE "partner_keys" (
	"key_id" text PRIMARY KEY NOT NULL,
	"key_hash" text NOT NULL,
	"brand" text NOT NULL,
	"partner" text NOT NULL,
	"scopes" text[] NOT NULL,
	"whole_brand" boolean NOT NULL,
	"per_hour" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "partner_keys_keyHash_unique" UNIQUE("key_hash")
);
--> statement-breakpoint
CREATE TABLE "partner_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"proposal_code" text NOT NULL,
	"config_hash" text NOT NULL,
	"state" jsonb NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "partner_links_proposalCode_unique" UNIQUE("proposal_code")
);
--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "partner" text;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "partner_quote_id" text;--> statement-breakpoint
ALTER TABLE "partner_links" ADD CONSTRAINT "partner_links_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_links" ADD CONSTRAINT "partner_links_config_hash_configurations_hash_fk" FOREIGN KEY ("config_hash") REFERENCES "public"."configurations"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "proposals_partner_quote_id_index" ON "proposals" USING btree ("partner_quote_id") WHERE "proposals"."partner_quote_id" is not null;