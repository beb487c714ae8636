DROP INDEX "users_brand_email_index";--> statement-breakpoint
CREATE UNIQUE INDEX "users_brand_folded_email_index" ON "users" USING btree ("brand",lower("email" collate "C"));