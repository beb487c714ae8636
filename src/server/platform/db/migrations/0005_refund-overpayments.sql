-- A debit that could not be stopped in time paid a debt twice. A review refunds what is still overpaid.
INSERT INTO "deadlines" ("kind", "brand", "subject_id", "due_at", "run_at")
SELECT 'account-review', a."brand", a."account_id", max(p."created_at"), max(p."created_at")
FROM "customer_accounts" a JOIN "payments" p ON p."account_id" = a."account_id"
WHERE p."is_retry" AND p."status" = 'SETTLED'
GROUP BY a."account_id";
