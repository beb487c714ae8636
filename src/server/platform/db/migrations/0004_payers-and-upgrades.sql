CREATE TABLE "quote_methods" (
	"proposal_code" text NOT NULL,
	"type" text NOT NULL,
	"method_id" text NOT NULL,
	"policyholder" text NOT NULL,
	CONSTRAINT "quote_methods_proposal_code_type_pk" PRIMARY KEY("proposal_code","type")
);
--> statement-breakpoint
CREATE TABLE "check_orders" (
	"key" text PRIMARY KEY NOT NULL,
	"check_id" text,
	"ordered_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "card_attempts" ADD COLUMN "refusal" text;--> statement-breakpoint
ALTER TABLE "mandate_flows" ADD COLUMN "proposal_code" text;--> statement-breakpoint
ALTER TABLE "mandate_flows" ADD COLUMN "policyholder" text;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "accepted_under" text;--> statement-breakpoint
ALTER TABLE "upsells" ADD COLUMN "basis" jsonb;--> statement-breakpoint
ALTER TABLE "quote_methods" ADD CONSTRAINT "quote_methods_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quote_methods" ADD CONSTRAINT "quote_methods_method_id_payment_methods_id_fk" FOREIGN KEY ("method_id") REFERENCES "public"."payment_methods"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mandate_flows" ADD CONSTRAINT "mandate_flows_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "mandate_flows_proposal_code_index" ON "mandate_flows" USING btree ("proposal_code");--> statement-breakpoint
-- Each quote's policyholder, as quoteToPay writes it.
CREATE TEMPORARY TABLE quoted AS
SELECT q.proposal_code, q.owner_id, q.created_at, q.state ? 'policy' AS is_bought, (
	SELECT string_agg(coalesce(
		q.state #>> ('{disclosure,quote}'::text[] || path),
		q.state #>> ('{disclosure,asset}'::text[] || path),
		q.state #>> ('{disclosure,policyholder}'::text[] || path), ''), ' ' ORDER BY place)
	FROM unnest(ARRAY['firstName', 'lastName', 'dateOfBirth']) WITH ORDINALITY AS roles(name, place),
		string_to_array(c.roles ->> name, '.') AS path
) AS policyholder
FROM proposals q
JOIN (SELECT hash, definition::jsonb #> '{settings,roles}' AS roles FROM configurations OFFSET 0) c ON c.hash = q.config_hash;
--> statement-breakpoint
CREATE INDEX ON quoted (owner_id);
--> statement-breakpoint
CREATE TEMPORARY TABLE sold AS
SELECT p.account_id, p.policy_number, p.proposal_code, p.created_at AS bought_at, q.created_at AS quoted_at, q.policyholder,
	coalesce(t.owner_id, q.owner_id) AS buyer_id, t.mandate_id
FROM policies p
JOIN quoted q ON q.proposal_code = p.proposal_code
LEFT JOIN card_attempts t ON t.subject_id = p.proposal_code AND t.status = 'BOUND'
WHERE p.source_policy_id IS NULL;
--> statement-breakpoint
-- Binding gave a visitor's card or mandate to whoever owned the e-mail address. It goes back.
UPDATE payment_methods m SET owner_id = first_use.buyer_id
FROM (
	SELECT DISTINCT ON (used.method_id) used.method_id, sold.buyer_id, sold.bought_at
	FROM (
		SELECT account_id, payment_method_id AS method_id FROM customer_accounts
		UNION SELECT account_id, method_id FROM payments
		UNION SELECT account_id, mandate_id FROM sold
	) used
	JOIN sold USING (account_id)
	ORDER BY used.method_id, sold.bought_at, sold.policy_number
) first_use
WHERE m.id = first_use.method_id AND m.created_at <= first_use.bought_at
	AND NOT EXISTS (SELECT FROM users WHERE id = first_use.buyer_id);
--> statement-breakpoint
-- One that a visitor gave for one person's cover stops paying for another's.
WITH withdrawn AS (
	UPDATE customer_accounts a SET payment_method_id = NULL, retry = NULL
	FROM sold, payment_methods m
	WHERE sold.account_id = a.account_id AND m.id = a.payment_method_id
		AND NOT EXISTS (SELECT FROM users WHERE id = m.owner_id)
		AND (sold.buyer_id <> m.owner_id OR sold.quoted_at > m.created_at)
		AND NOT (
			SELECT bool_or(earlier.policyholder = sold.policyholder) FROM quoted earlier
			WHERE earlier.owner_id = m.owner_id AND earlier.created_at <= m.created_at
		)
	RETURNING a.account_id, a.brand, sold.bought_at
)
INSERT INTO deadlines (kind, brand, subject_id, due_at, run_at)
SELECT 'method-withdrawn', brand, account_id, bought_at, bought_at FROM withdrawn;
--> statement-breakpoint
-- A flow or a mandate was for the quote that its owner had last taken to checkout.
CREATE TEMPORARY TABLE given AS
SELECT DISTINCT ON (made.id) made.id, made.created_at, q.proposal_code, q.policyholder, q.is_bought
FROM (
	SELECT id, owner_id, created_at FROM mandate_flows WHERE account_ids = '[]'
	UNION ALL
	SELECT id, owner_id, created_at FROM payment_methods m WHERE type = 'BACS_DEBIT' AND status <> 'CANCELLED'
		AND NOT EXISTS (SELECT FROM customer_accounts WHERE payment_method_id = m.id)
		AND NOT EXISTS (SELECT FROM payments WHERE method_id = m.id)
) made
JOIN quoted q ON q.owner_id = made.owner_id
JOIN customer_accounts a ON a.proposal_code = q.proposal_code AND a.created_at <= made.created_at
ORDER BY made.id, a.created_at DESC;
--> statement-breakpoint
INSERT INTO quote_methods (proposal_code, type, method_id, policyholder)
SELECT DISTINCT ON (given.proposal_code) given.proposal_code, m.type, m.id, given.policyholder
FROM given JOIN payment_methods m USING (id) WHERE NOT is_bought
ORDER BY given.proposal_code, m.created_at DESC;
--> statement-breakpoint
UPDATE mandate_flows f SET proposal_code = given.proposal_code, policyholder = given.policyholder
FROM given WHERE given.id = f.id AND NOT is_bought
	AND NOT EXISTS (SELECT FROM payment_methods WHERE owner_id = f.owner_id AND created_at >= f.created_at);
--> statement-breakpoint
DROP TABLE quoted, sold, given;
