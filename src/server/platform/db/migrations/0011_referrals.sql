ALTER TABLE "adjustments" ADD COLUMN "effective_on" text;--> statement-breakpoint
ALTER TABLE "adjustments" ADD COLUMN "referral" jsonb;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "referral" jsonb;