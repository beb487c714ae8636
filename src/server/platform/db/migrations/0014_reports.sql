CREATE TABLE "cover_entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "cover_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"brand" text NOT NULL,
	"reported_at" timestamp with time zone NOT NULL,
	"effective_at" timestamp with time zone NOT NULL,
	"is_on" boolean NOT NULL,
	"reason" text NOT NULL,
	"registration" text NOT NULL,
	"make" text NOT NULL,
	"model" text NOT NULL,
	"policy_number" text NOT NULL,
	"scheme_code" text NOT NULL,
	"partner" text,
	"account_id" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "premium_entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "premium_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"brand" text NOT NULL,
	"recorded_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"detail" text,
	"scheme_code" text NOT NULL,
	"partner" text,
	"account_id" text NOT NULL,
	"policy_id" text NOT NULL,
	"adjustment_id" text,
	"effective_on" text NOT NULL,
	"term_start" text NOT NULL,
	"term_last_day" text NOT NULL,
	"net" integer NOT NULL,
	"tax" integer NOT NULL,
	"fees" integer NOT NULL,
	"credit_charge" integer NOT NULL,
	"commission" integer NOT NULL,
	"posted" integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX "cover_entries_brand_reported_at_id_index" ON "cover_entries" USING btree ("brand","reported_at","id");--> statement-breakpoint
CREATE INDEX "cover_entries_brand_partner_reported_at_id_index" ON "cover_entries" USING btree ("brand","partner","reported_at","id") WHERE "cover_entries"."partner" is not null;--> statement-breakpoint
CREATE INDEX "cover_entries_account_id_index" ON "cover_entries" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "premium_entries_brand_recorded_at_id_index" ON "premium_entries" USING btree ("brand","recorded_at","id");--> statement-breakpoint
CREATE INDEX "premium_entries_brand_partner_recorded_at_id_index" ON "premium_entries" USING btree ("brand","partner","recorded_at","id") WHERE "premium_entries"."partner" is not null;--> statement-breakpoint
CREATE INDEX "premium_entries_account_id_index" ON "premium_entries" USING btree ("account_id");--> statement-breakpoint
CREATE FUNCTION refuse_even_erasure() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON premium_entries FOR EACH ROW EXECUTE FUNCTION refuse_even_erasure();--> statement-breakpoint
INSERT INTO deadlines (kind, brand, subject_id, due_at, run_at)
SELECT 'history-recorded', brand, account_id, max(created_at) OVER (), max(created_at) OVER ()
FROM policies WHERE source_policy_id IS NULL;
