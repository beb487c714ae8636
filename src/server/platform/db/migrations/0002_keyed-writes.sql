CREATE TABLE "keyed_writes" (
	"id" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"reply_by" timestamp with time zone NOT NULL,
	"status" integer,
	"media_type" text,
	"body" text,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "keyed_writes_expires_at_index" ON "keyed_writes" USING btree ("expires_at");