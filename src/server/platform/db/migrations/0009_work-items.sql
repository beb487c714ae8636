CREATE TABLE "work_items" (
	"item_id" text PRIMARY KEY NOT NULL,
	"brand" text,
	"kind" text NOT NULL,
	"subject_id" text NOT NULL,
	"proposal_code" text,
	"policy_id" text,
	"account_id" text,
	"customer_id" text,
	"amount" integer,
	"jobs" json DEFAULT '[]'::json NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"taken_by" text,
	"closed_at" timestamp with time zone,
	"outcome" text,
	"note" text
);
--> statement-breakpoint
CREATE UNIQUE INDEX "work_items_kind_subject_id_index" ON "work_items" USING btree ("kind","subject_id") WHERE "work_items"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "work_items_opened_at_item_id_index" ON "work_items" USING btree ("opened_at","item_id") WHERE "work_items"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "work_items_subject_id_index" ON "work_items" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "work_items_proposal_code_index" ON "work_items" USING btree ("proposal_code");--> statement-breakpoint
ALTER TABLE "work_items" ADD CONSTRAINT "work_items_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade;
