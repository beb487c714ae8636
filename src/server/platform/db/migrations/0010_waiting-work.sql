CREATE TABLE "failed_screenings" (
	"policy_id" text NOT NULL,
	"person_key" text NOT NULL,
	"person" jsonb NOT NULL,
	"check" jsonb NOT NULL,
	"verdict" text,
	CONSTRAINT "failed_screenings_policy_id_person_key_pk" PRIMARY KEY("policy_id","person_key")
);
--> statement-breakpoint
DROP INDEX "work_items_opened_at_item_id_index";--> statement-breakpoint
ALTER TABLE "work_items" ADD COLUMN "number" integer NOT NULL GENERATED ALWAYS AS IDENTITY (sequence name "work_items_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1);--> statement-breakpoint
CREATE INDEX "work_items_opened_at_number_index" ON "work_items" USING btree ("opened_at","number") WHERE "work_items"."closed_at" is null;--> statement-breakpoint
-- What was already waiting joins the queue.
INSERT INTO work_items (item_id, brand, kind, subject_id, proposal_code, opened_at)
SELECT gen_random_uuid(), brand, 'check-to-review', proposal_code, proposal_code, updated_at
FROM proposals
WHERE jsonb_path_exists(checks, '$.*.reports[*] ? (@.result != "CLEAR")')
  AND NOT EXISTS (SELECT FROM policies WHERE policies.proposal_code = proposals.proposal_code)
ON CONFLICT DO NOTHING;
--> statement-breakpoint
INSERT INTO work_items (item_id, brand, kind, subject_id, policy_id, opened_at)
SELECT gen_random_uuid(), brand, 'document-to-review', upload_id, policy_id, committed_at
FROM uploads JOIN policies USING (policy_id)
WHERE committed_at IS NOT NULL
ON CONFLICT DO NOTHING;
--> statement-breakpoint
INSERT INTO work_items (item_id, brand, kind, subject_id, account_id, customer_id, amount, opened_at)
SELECT gen_random_uuid(), coalesce(account.brand, attempt.brand), 'refund-stuck', refund.id,
  refund.account_id, attempt.owner_id, refund.amount, refund.created_at
FROM refunds refund
LEFT JOIN customer_accounts account USING (account_id)
LEFT JOIN card_attempts attempt ON refund.id = attempt.reference || '-refund'
WHERE CASE refund.status
  WHEN 'PENDING' THEN refund.created_at < now() - interval '1 day' * CASE WHEN refund.provider_id IS NULL THEN 10 ELSE 20 END
  WHEN 'FAILED' THEN NOT refund.is_withdrawn AND (refund.account_id IS NULL OR 0 > (
    SELECT sum(amount) FROM ledger_postings JOIN ledger_transactions entry USING (transaction_id)
    WHERE book = 'customer' AND entry.account_id = refund.account_id))
  END
ON CONFLICT DO NOTHING;
--> statement-breakpoint
INSERT INTO work_items (item_id, brand, kind, subject_id, account_id, amount, opened_at)
SELECT gen_random_uuid(), brand, CASE WHEN disputed > 0 THEN 'payment-disputed' ELSE 'payment-stuck' END,
  id, account_id, coalesce(nullif(disputed, 0), amount), payments.created_at
FROM payments JOIN customer_accounts USING (account_id)
WHERE disputed > 0
  OR (payments.status = 'PENDING' AND provider_id IS NULL AND payments.created_at < now() - interval '5 days')
ON CONFLICT DO NOTHING;
--> statement-breakpoint
DO $$ BEGIN
  IF to_regclass('pgboss.archive') IS NOT NULL THEN
    INSERT INTO work_items (item_id, kind, subject_id, customer_id, jobs, opened_at)
    SELECT gen_random_uuid(), 'job-stuck', id, data->>'userId',
      json_build_array(json_build_object('name', name, 'data', data)), coalesce(completed_on, now())
    FROM (
      SELECT id, name, data, state, retry_limit, completed_on FROM pgboss.job
      UNION ALL SELECT id, name, data, state, retry_limit, completed_on FROM pgboss.archive
    ) jobs
    WHERE state = 'failed' AND retry_limit > 0 AND name <> 'tell-staff'
    ON CONFLICT DO NOTHING;
  END IF;
END $$;
