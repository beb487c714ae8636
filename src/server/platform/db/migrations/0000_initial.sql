CREATE SEQUENCE "public"."policy_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 10000001 CACHE 1;--> statement-breakpoint
CREATE TABLE "customer_accounts" (
	"account_id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"account_code" text NOT NULL,
	"proposal_code" text NOT NULL,
	"user_id" text,
	"status" text NOT NULL,
	"payment_method_id" text,
	"payment_day" integer,
	"billing_day_moves" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"arrears" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"retry" jsonb,
	"suspended_at" timestamp with time zone,
	"cancels_at" timestamp with time zone,
	"review_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "customer_accounts_accountCode_unique" UNIQUE("account_code"),
	CONSTRAINT "customer_accounts_proposalCode_unique" UNIQUE("proposal_code")
);
--> statement-breakpoint
CREATE TABLE "ledger_postings" (
	"transaction_id" bigint NOT NULL,
	"line" integer NOT NULL,
	"book" text NOT NULL,
	"amount" integer NOT NULL,
	CONSTRAINT "ledger_postings_transaction_id_line_pk" PRIMARY KEY("transaction_id","line")
);
--> statement-breakpoint
CREATE TABLE "ledger_transactions" (
	"transaction_id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_transactions_transaction_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"key" text NOT NULL,
	"account_id" text NOT NULL,
	"type" text NOT NULL,
	"source" text,
	"effective_at" timestamp with time zone NOT NULL,
	"statement_number" integer NOT NULL,
	"cover" jsonb,
	"payment_id" text,
	CONSTRAINT "ledger_transactions_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "adjustments" (
	"adjustment_id" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"base_version" integer NOT NULL,
	"from_version" integer NOT NULL,
	"type" text NOT NULL,
	"changes" json NOT NULL,
	"reason" text,
	"state" jsonb NOT NULL,
	"later_versions" jsonb NOT NULL,
	"outcome" text NOT NULL,
	"effective_at" timestamp with time zone NOT NULL,
	"deferred" boolean NOT NULL,
	"ending" text,
	"proration" jsonb,
	"corrections" jsonb,
	"amount_due" integer NOT NULL,
	"verification_clear" boolean,
	"check_ids" jsonb NOT NULL,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"confirmed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "audit_entries" (
	"number" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_entries_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"brand" text NOT NULL,
	"request_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"admin_id" text NOT NULL,
	"admin_email" text NOT NULL,
	"customer_id" text NOT NULL,
	"action" text NOT NULL,
	"subject_id" text,
	"changes" json NOT NULL
);
--> statement-breakpoint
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
CREATE TABLE "sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "back_book_entries" (
	"brand" text NOT NULL,
	"book" text NOT NULL,
	"reference_key" text NOT NULL,
	"proposal_code" text,
	"date_of_birth" date NOT NULL,
	"postal_code" text NOT NULL,
	"row_hash" text NOT NULL,
	"retrieved" boolean DEFAULT false NOT NULL,
	CONSTRAINT "back_book_entries_brand_book_reference_key_pk" PRIMARY KEY("brand","book","reference_key"),
	CONSTRAINT "back_book_entries_proposal_code_unique" UNIQUE("proposal_code")
);
--> statement-breakpoint
CREATE TABLE "statements" (
	"statement_id" text PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"number" integer NOT NULL,
	"policy_id" text NOT NULL,
	"period_start" text,
	"period_end" text,
	"amount_due" integer NOT NULL,
	"is_awaited" boolean NOT NULL,
	"collection" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "statements_accountId_number_unique" UNIQUE("account_id","number"),
	CONSTRAINT "statements_policyId_periodStart_unique" UNIQUE("policy_id","period_start")
);
--> statement-breakpoint
CREATE TABLE "card_attempts" (
	"reference" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"purpose" text NOT NULL,
	"subject_id" text NOT NULL,
	"revision" text NOT NULL,
	"owner_id" text NOT NULL,
	"language" text NOT NULL,
	"request" jsonb NOT NULL,
	"mandate_id" text,
	"session_id" text,
	"status" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "card_attempts_sessionId_unique" UNIQUE("session_id")
);
--> statement-breakpoint
CREATE TABLE "claims" (
	"claim_reference" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"status" text NOT NULL,
	"claim_type" text NOT NULL,
	"insured_name" text NOT NULL,
	"occurred_date" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deadlines" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "deadlines_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"brand" text NOT NULL,
	"subject_id" text NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"run_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "disclosure_records" (
	"policy_id" text NOT NULL,
	"version" integer NOT NULL,
	"answers" jsonb NOT NULL,
	CONSTRAINT "disclosure_records_policy_id_version_pk" PRIMARY KEY("policy_id","version")
);
--> statement-breakpoint
CREATE TABLE "document_bodies" (
	"hash" text PRIMARY KEY NOT NULL,
	"html" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "policy_documents" (
	"policy_id" text NOT NULL,
	"version" integer NOT NULL,
	"doc_id" text NOT NULL,
	"position" integer NOT NULL,
	"content_type" text NOT NULL,
	"title" text NOT NULL,
	"summary" text NOT NULL,
	"language" text NOT NULL,
	"body_hash" text NOT NULL,
	CONSTRAINT "policy_documents_policy_id_version_doc_id_pk" PRIMARY KEY("policy_id","version","doc_id")
);
--> statement-breakpoint
CREATE TABLE "feedback" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "feedback_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"type" text NOT NULL,
	"rating" integer NOT NULL,
	"comment" text,
	"tags" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "allowance_uses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"key" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mandate_flows" (
	"id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"request_id" text,
	"account_ids" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "mandate_flows_requestId_unique" UNIQUE("request_id")
);
--> statement-breakpoint
CREATE TABLE "payment_methods" (
	"id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"type" text NOT NULL,
	"status" text NOT NULL,
	"details" jsonb NOT NULL,
	"customer_id" text,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"source" text NOT NULL,
	"provider_id" text,
	"amount" integer NOT NULL,
	"status" text NOT NULL,
	"method_id" text,
	"request" jsonb,
	"statement_id" text,
	"charge_date" text,
	"is_retry" boolean DEFAULT false NOT NULL,
	"is_withdrawn" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "payments_providerId_unique" UNIQUE("provider_id")
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" text PRIMARY KEY NOT NULL,
	"account_id" text,
	"payment_id" text,
	"source" text NOT NULL,
	"provider_payment_id" text NOT NULL,
	"provider_id" text,
	"amount" integer NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "refunds_providerId_unique" UNIQUE("provider_id")
);
--> statement-breakpoint
CREATE TABLE "policies" (
	"policy_id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"user_id" text NOT NULL,
	"policy_number" text NOT NULL,
	"scheme_code" text NOT NULL,
	"config_hash" text NOT NULL,
	"proposal_code" text NOT NULL,
	"account_id" text NOT NULL,
	"incepted_at" timestamp with time zone NOT NULL,
	"expired_at" timestamp with time zone NOT NULL,
	"terminated_at" timestamp with time zone,
	"ending" text,
	"auto_renewal_enabled" boolean NOT NULL,
	"opt_out_reason" text,
	"source_policy_id" text,
	"renewal_cycle" integer DEFAULT 0 NOT NULL,
	"first_incepted_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "policies_proposalCode_unique" UNIQUE("proposal_code"),
	CONSTRAINT "policies_sourcePolicyId_unique" UNIQUE("source_policy_id")
);
--> statement-breakpoint
CREATE TABLE "policy_versions" (
	"policy_id" text NOT NULL,
	"number" integer NOT NULL,
	"effective_at" timestamp with time zone NOT NULL,
	"recorded_at" timestamp with time zone NOT NULL,
	"changes" json NOT NULL,
	"state" jsonb NOT NULL,
	CONSTRAINT "policy_versions_policy_id_number_pk" PRIMARY KEY("policy_id","number")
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
CREATE TABLE "proposal_grants" (
	"holder_id" text NOT NULL,
	"proposal_code" text NOT NULL,
	"owner_id" text NOT NULL,
	CONSTRAINT "proposal_grants_holder_id_proposal_code_pk" PRIMARY KEY("holder_id","proposal_code")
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
	"source_policy_id" text,
	"auto_renewal_enabled" boolean NOT NULL,
	"opt_out_reason" text,
	"state" jsonb NOT NULL,
	"checks" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"terms" jsonb,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "proposals_sourcePolicyId_unique" UNIQUE("source_policy_id")
);
--> statement-breakpoint
CREATE TABLE "policy_notices" (
	"policy_id" text NOT NULL,
	"subject" text NOT NULL,
	CONSTRAINT "policy_notices_policy_id_subject_pk" PRIMARY KEY("policy_id","subject")
);
--> statement-breakpoint
CREATE TABLE "renewals" (
	"policy_id" text PRIMARY KEY NOT NULL,
	"basis" jsonb NOT NULL,
	"no_claims" jsonb,
	"noticed" text,
	"check_ids" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "campaign_visits" (
	"proposal_code" text NOT NULL,
	"kind" text NOT NULL,
	"parameters" jsonb NOT NULL,
	"recorded_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "uploads" (
	"upload_id" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"file_name" text NOT NULL,
	"media_type" text NOT NULL,
	"size" integer NOT NULL,
	"hash" text NOT NULL,
	"content" "bytea" NOT NULL,
	"staged_at" timestamp with time zone NOT NULL,
	"committed_at" timestamp with time zone,
	"purpose" text,
	"comment" text
);
--> statement-breakpoint
CREATE TABLE "upsells" (
	"proposal_code" text PRIMARY KEY NOT NULL,
	"offer_code" text NOT NULL,
	"taken_up" boolean DEFAULT false NOT NULL,
	CONSTRAINT "upsells_offer_code_unique" UNIQUE("offer_code")
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"brand" text NOT NULL,
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "identities_brand_issuer_subject_pk" PRIMARY KEY("brand","issuer","subject")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"email" text NOT NULL,
	"first_name" text,
	"last_name" text,
	"phone" text,
	"language" text,
	"settings" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"permissions" text[] DEFAULT '{}' NOT NULL,
	"has_signed_in" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "customer_accounts" ADD CONSTRAINT "customer_accounts_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "customer_accounts" ADD CONSTRAINT "customer_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_postings" ADD CONSTRAINT "ledger_postings_transaction_id_ledger_transactions_transaction_id_fk" FOREIGN KEY ("transaction_id") REFERENCES "public"."ledger_transactions"("transaction_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_transactions" ADD CONSTRAINT "ledger_transactions_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adjustments" ADD CONSTRAINT "adjustments_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "back_book_entries" ADD CONSTRAINT "back_book_entries_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "statements" ADD CONSTRAINT "statements_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "statements" ADD CONSTRAINT "statements_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disclosure_records" ADD CONSTRAINT "disclosure_records_version_fk" FOREIGN KEY ("policy_id","version") REFERENCES "public"."policy_versions"("policy_id","number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_documents" ADD CONSTRAINT "policy_documents_body_hash_document_bodies_hash_fk" FOREIGN KEY ("body_hash") REFERENCES "public"."document_bodies"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_documents" ADD CONSTRAINT "policy_documents_version_fk" FOREIGN KEY ("policy_id","version") REFERENCES "public"."policy_versions"("policy_id","number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_config_hash_configurations_hash_fk" FOREIGN KEY ("config_hash") REFERENCES "public"."configurations"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_versions" ADD CONSTRAINT "policy_versions_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_grants" ADD CONSTRAINT "proposal_grants_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_config_hash_configurations_hash_fk" FOREIGN KEY ("config_hash") REFERENCES "public"."configurations"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_notices" ADD CONSTRAINT "policy_notices_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "renewals" ADD CONSTRAINT "renewals_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaign_visits" ADD CONSTRAINT "campaign_visits_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upsells" ADD CONSTRAINT "upsells_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upsells" ADD CONSTRAINT "upsells_offer_code_proposals_proposal_code_fk" FOREIGN KEY ("offer_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "customer_accounts_user_id_index" ON "customer_accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ledger_transactions_account_id_index" ON "ledger_transactions" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "adjustments_policy_id_index" ON "adjustments" USING btree ("policy_id");--> statement-breakpoint
CREATE INDEX "audit_entries_customer_id_index" ON "audit_entries" USING btree ("customer_id");--> statement-breakpoint
CREATE INDEX "audit_entries_subject_id_index" ON "audit_entries" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "audit_entries_request_id_index" ON "audit_entries" USING btree ("request_id");--> statement-breakpoint
CREATE INDEX "provider_records_grant_id_index" ON "provider_records" USING btree ("grant_id");--> statement-breakpoint
CREATE INDEX "provider_records_uid_index" ON "provider_records" USING btree ("uid");--> statement-breakpoint
CREATE INDEX "provider_records_expires_at_index" ON "provider_records" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sign_in_codes_interaction_id_index" ON "sign_in_codes" USING btree ("interaction_id");--> statement-breakpoint
CREATE INDEX "sign_in_codes_created_at_index" ON "sign_in_codes" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "card_attempts_subject_id_index" ON "card_attempts" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "claims_policy_id_index" ON "claims" USING btree ("policy_id");--> statement-breakpoint
CREATE INDEX "deadlines_run_at_id_index" ON "deadlines" USING btree ("run_at","id");--> statement-breakpoint
CREATE INDEX "allowance_uses_key_expires_at_index" ON "allowance_uses" USING btree ("key","expires_at");--> statement-breakpoint
CREATE INDEX "allowance_uses_expires_at_index" ON "allowance_uses" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "payment_methods_owner_id_index" ON "payment_methods" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "payments_account_id_index" ON "payments" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "refunds_account_id_index" ON "refunds" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "policies_user_id_index" ON "policies" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "policies_account_id_index" ON "policies" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "proposal_grants_proposal_code_index" ON "proposal_grants" USING btree ("proposal_code");--> statement-breakpoint
CREATE INDEX "proposals_brand_owner_id_index" ON "proposals" USING btree ("brand","owner_id");--> statement-breakpoint
CREATE INDEX "proposals_reference_index" ON "proposals" USING btree ("brand",upper(regexp_replace("external_reference", '[\s\u00a0\u00ad\u200b-\u2015\u202a-\u202f\u2212\ufeff-]', '', 'g')));--> statement-breakpoint
CREATE INDEX "campaign_visits_proposal_code_index" ON "campaign_visits" USING btree ("proposal_code");--> statement-breakpoint
CREATE INDEX "uploads_policy_id_index" ON "uploads" USING btree ("policy_id");--> statement-breakpoint
CREATE INDEX "uploads_staged_at_index" ON "uploads" USING btree ("staged_at") WHERE "uploads"."committed_at" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "users_brand_folded_email_index" ON "users" USING btree ("brand",lower("email" collate "C"));