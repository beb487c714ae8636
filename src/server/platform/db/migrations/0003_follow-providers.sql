ALTER TABLE "payments" ADD COLUMN "disputed" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "answers" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "is_waiting" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "is_withdrawn" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "refunds_provider_payment_id_index" ON "refunds" USING btree ("provider_payment_id");--> statement-breakpoint
-- A refund that the provider refused was taken to have failed for good, though most refusals pass.
-- Reviewing its account refunds whatever credit is still there.
UPDATE "refunds" SET "is_withdrawn" = true
WHERE "status" = 'FAILED' AND "provider_id" IS NULL AND "account_id" IS NOT NULL;--> statement-breakpoint
INSERT INTO "deadlines" ("kind", "brand", "subject_id", "due_at", "run_at")
SELECT 'account-review', a."brand", a."account_id", max(r."created_at"), max(r."created_at")
FROM "refunds" r JOIN "customer_accounts" a USING ("account_id")
WHERE r."is_withdrawn" GROUP BY a."account_id";--> statement-breakpoint
-- One for money that bought nothing has no account, and is asked for again as it is.
WITH "revived" AS (
	UPDATE "refunds" r SET "status" = 'PENDING' FROM "card_attempts" a
	WHERE r."status" = 'FAILED' AND r."provider_id" IS NULL AND r."account_id" IS NULL AND r."id" = a."reference" || '-refund'
	RETURNING r."id", r."created_at", a."brand"
)
INSERT INTO "deadlines" ("kind", "brand", "subject_id", "due_at", "run_at")
SELECT 'money-still-pending', "brand", "id", "created_at", "created_at" FROM "revived";--> statement-breakpoint
-- A reversal or a cancelled mandate was taken to be final, and a dispute to be for the whole payment.
INSERT INTO "deadlines" ("kind", "brand", "subject_id", "due_at", "run_at")
SELECT 'reread-payment', a."brand", p."provider_id", p."created_at", p."created_at"
FROM "payments" p JOIN "customer_accounts" a USING ("account_id")
WHERE p."status" = 'FAILED' AND p."provider_id" IS NOT NULL
UNION ALL
SELECT 'reread-mandate', "brand", "id", "created_at", "created_at"
FROM "payment_methods" WHERE "type" = 'BACS_DEBIT' AND "status" = 'CANCELLED';
