CREATE TABLE "provider_records" (
	"brand" text NOT NULL,
	"model" text NOT NULL,
	"id" text NOT NULL,
	"payload" json NOT NULL,
	"grant_id" text,
	"uid" text,
	"consumed_at" timestamp with time zone,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "provider_records_brand_model_id_pk" PRIMARY KEY("brand","model","id")
);
--> statement-breakpoint
CREATE TABLE "sign_in_codes" (
	"id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"interaction_id" text NOT NULL,
	"email" text NOT NULL,
	"code_hash" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "provider_records_grant_id_index" ON "provider_records" USING btree ("grant_id");--> statement-breakpoint
CREATE INDEX "provider_records_uid_index" ON "provider_records" USING btree ("uid");--> statement-breakpoint
CREATE INDEX "provider_records_expires_at_index" ON "provider_records" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sign_in_codes_interaction_id_index" ON "sign_in_codes" USING btree ("interaction_id");--> statement-breakpoint
CREATE INDEX "sign_in_codes_created_at_index" ON "sign_in_codes" USING btree ("created_at");