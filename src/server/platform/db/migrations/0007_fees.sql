ALTER TABLE "ledger_transactions" ADD COLUMN "fee" jsonb;--> statement-breakpoint
ALTER TABLE "ledger_transactions" ADD COLUMN "adjustment_id" text;--> statement-breakpoint
ALTER TABLE "adjustments" ADD COLUMN "fees" jsonb DEFAULT '[]'::jsonb NOT NULL;