CREATE TABLE "campaign_visits" (
	"proposal_code" text NOT NULL,
	"kind" text NOT NULL,
	"parameters" jsonb NOT NULL,
	"recorded_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "upsells" (
	"proposal_code" text PRIMARY KEY NOT NULL,
	"offer_code" text NOT NULL,
	"taken_up" boolean DEFAULT false NOT NULL,
	CONSTRAINT "upsells_offer_code_unique" UNIQUE("offer_code")
);
--> statement-breakpoint
ALTER TABLE "campaign_visits" ADD CONSTRAINT "campaign_visits_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upsells" ADD CONSTRAINT "upsells_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upsells" ADD CONSTRAINT "upsells_offer_code_proposals_proposal_code_fk" FOREIGN KEY ("offer_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "campaign_visits_proposal_code_index" ON "campaign_visits" USING btree ("proposal_code");