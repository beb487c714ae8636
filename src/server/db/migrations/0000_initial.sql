CREATE TABLE "sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "configurations" (
	"hash" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"language_version" integer NOT NULL,
	"definition" json NOT NULL,
	"published_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lookup_tables" (
	"hash" text PRIMARY KEY NOT NULL,
	"content" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "proposals" (
	"proposal_code" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"scheme_code" text NOT NULL,
	"config_hash" text NOT NULL,
	"external_reference" text NOT NULL,
	"source" text,
	"promo_code" text,
	"auto_renewal_enabled" boolean NOT NULL,
	"state" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_config_hash_configurations_hash_fk" FOREIGN KEY ("config_hash") REFERENCES "public"."configurations"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "proposals_brand_owner_id_index" ON "proposals" USING btree ("brand","owner_id");