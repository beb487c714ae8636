CREATE TABLE "sent_mails" (
	"message_id" text PRIMARY KEY NOT NULL,
	"customer_id" text NOT NULL,
	"subject" text NOT NULL,
	"queued_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ledger_transactions" DROP CONSTRAINT "ledger_transactions_account_id_customer_accounts_account_id_fk";
--> statement-breakpoint
ALTER TABLE "keyed_writes" ADD COLUMN "owner_id" text;--> statement-breakpoint
ALTER TABLE "claims" ADD COLUMN "corrected_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "claims" ADD COLUMN "withdrawn_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "sent_mails_customer_id_index" ON "sent_mails" USING btree ("customer_id");--> statement-breakpoint
CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	-- An erasure deletes a policy's records and blanks the trail. Nothing touches the ledger.
	IF current_setting('coverform.erasing', true) = 'on' AND TG_TABLE_NAME NOT LIKE 'ledger%' THEN
		IF TG_TABLE_NAME <> 'audit_entries' AND TG_OP = 'DELETE' THEN
			RETURN OLD;
		ELSIF TG_TABLE_NAME = 'audit_entries' AND TG_OP = 'UPDATE' THEN
			OLD.changes := '[]';
			RETURN OLD;
		END IF;
	END IF;
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;--> statement-breakpoint
INSERT INTO deadlines (kind, brand, subject_id, due_at, run_at)
SELECT 'policy-erased', brand, policy_id, created_at + interval '7 years', created_at + interval '7 years'
FROM policies WHERE source_policy_id IS NULL;
