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
CREATE TABLE "allowance_uses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"key" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "proposal_grants" (
	"holder_id" text NOT NULL,
	"proposal_code" text NOT NULL,
	"owner_id" text NOT NULL,
	CONSTRAINT "proposal_grants_holder_id_proposal_code_pk" PRIMARY KEY("holder_id","proposal_code")
);
--> statement-breakpoint
ALTER TABLE "back_book_entries" ADD CONSTRAINT "back_book_entries_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_grants" ADD CONSTRAINT "proposal_grants_proposal_code_proposals_proposal_code_fk" FOREIGN KEY ("proposal_code") REFERENCES "public"."proposals"("proposal_code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "allowance_uses_key_expires_at_index" ON "allowance_uses" USING btree ("key","expires_at");--> statement-breakpoint
CREATE INDEX "allowance_uses_expires_at_index" ON "allowance_uses" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "proposal_grants_proposal_code_index" ON "proposal_grants" USING btree ("proposal_code");--> statement-breakpoint
CREATE INDEX "proposals_reference_index" ON "proposals" USING btree ("brand",upper(regexp_replace("external_reference", '[\s\u00a0\u00ad\u200b-\u2015\u202a-\u202f\u2212\ufeff-]', '', 'g')));