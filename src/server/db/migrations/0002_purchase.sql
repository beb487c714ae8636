CREATE SEQUENCE "public"."policy_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 10000001 CACHE 1;--> statement-breakpoint
CREATE TABLE "customer_accounts" (
	"account_id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"account_code" text NOT NULL,
	"proposal_code" text NOT NULL,
	"user_id" text,
	"status" text NOT NULL,
	"payment_method_id" text,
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
	CONSTRAINT "ledger_transactions_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "card_attempts" (
	"reference" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"proposal_code" text NOT NULL,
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
CREATE TABLE "mandate_flows" (
	"id" text PRIMARY KEY NOT NULL,
	"brand" text NOT NULL,
	"owner_id" text NOT NULL,
	"request_id" text,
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
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "payments_providerId_unique" UNIQUE("provider_id")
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
	"auto_renewal_enabled" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "policies_proposalCode_unique" UNIQUE("proposal_code")
);
--> statement-breakpoint
CREATE TABLE "policy_versions" (
	"policy_id" text NOT NULL,
	"number" integer NOT NULL,
	"effective_at" timestamp with time zone NOT NULL,
	"recorded_at" timestamp with time zone NOT NULL,
	"changes" jsonb NOT NULL,
	"state" jsonb NOT NULL,
	CONSTRAINT "policy_versions_policy_id_number_pk" PRIMARY KEY("policy_id","number")
);
--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "opt_out_reason" text;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "checks" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "terms" jsonb;--> statement-breakpoint
ALTER TABLE "customer_accounts" ADD CONSTRAINT "customer_accounts_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "customer_accounts" ADD CONSTRAINT "customer_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_postings" ADD CONSTRAINT "ledger_postings_transaction_id_ledger_transactions_transaction_id_fk" FOREIGN KEY ("transaction_id") REFERENCES "public"."ledger_transactions"("transaction_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_transactions" ADD CONSTRAINT "ledger_transactions_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_config_hash_configurations_hash_fk" FOREIGN KEY ("config_hash") REFERENCES "public"."configurations"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_account_id_customer_accounts_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."customer_accounts"("account_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_versions" ADD CONSTRAINT "policy_versions_policy_id_policies_policy_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("policy_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "customer_accounts_user_id_index" ON "customer_accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ledger_transactions_account_id_index" ON "ledger_transactions" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "card_attempts_proposal_code_index" ON "card_attempts" USING btree ("proposal_code");--> statement-breakpoint
CREATE INDEX "payment_methods_owner_id_index" ON "payment_methods" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "payments_account_id_index" ON "payments" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "policies_user_id_index" ON "policies" USING btree ("user_id");