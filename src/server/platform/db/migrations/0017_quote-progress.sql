CREATE TABLE "deleted_quotes" (
	"brand" text NOT NULL,
	"scheme_code" text NOT NULL,
	"partner" text,
	"started_on" text NOT NULL,
	"answered_on" text NOT NULL,
	"progress" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "progress" jsonb;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "started_on" text;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "answered_on" text;--> statement-breakpoint
CREATE INDEX "deleted_quotes_brand_started_on_index" ON "deleted_quotes" USING btree ("brand","started_on");--> statement-breakpoint
CREATE INDEX "proposals_brand_started_on_index" ON "proposals" USING btree ("brand","started_on");--> statement-breakpoint
-- However a quote is deleted, it still counts.
CREATE FUNCTION keep_deleted_quote() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO deleted_quotes (brand, scheme_code, partner, started_on, answered_on, progress)
	VALUES (OLD.brand, OLD.scheme_code, OLD.partner, OLD.started_on, OLD.answered_on, OLD.progress);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER proposals_deleted AFTER DELETE ON proposals
FOR EACH ROW WHEN (OLD.started_on IS NOT NULL) EXECUTE FUNCTION keep_deleted_quote();--> statement-breakpoint
INSERT INTO deadlines (kind, brand, subject_id, due_at, run_at)
SELECT 'count-earlier-quotes', brand, '', max(updated_at), max(updated_at) FROM proposals GROUP BY brand;
