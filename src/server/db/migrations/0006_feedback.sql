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
