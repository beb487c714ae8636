CREATE SEQUENCE "public"."event_positions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "webhook_endpoints" (
	"endpoint_id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"partner" text NOT NULL,
	"whole_brand" boolean NOT NULL,
	"url" text NOT NULL,
	"position" bigint NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"failing_since" timestamp with time zone,
	"last_fault" text,
	"next_try_at" timestamp with time zone,
	"lease" text,
	"leased_until" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"event_id" text PRIMARY KEY NOT NULL,
	"number" bigint GENERATED ALWAYS AS IDENTITY (sequence name "events_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"position" bigint,
	"brand" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"proposal_code" text,
	"partner" text,
	"partner_quote_id" text,
	"content" json
);
--> statement-breakpoint
CREATE INDEX "events_number_index" ON "events" USING btree ("number") WHERE "events"."position" is null;--> statement-breakpoint
CREATE INDEX "events_brand_position_index" ON "events" USING btree ("brand","position") WHERE "events"."position" is not null;--> statement-breakpoint
CREATE INDEX "events_brand_partner_position_index" ON "events" USING btree ("brand","partner","position") WHERE "events"."partner" is not null;--> statement-breakpoint
CREATE INDEX "events_proposal_code_index" ON "events" USING btree ("proposal_code");