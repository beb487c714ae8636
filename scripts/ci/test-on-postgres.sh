#!/usr/bin/env bash
# Runs the API tests on a throw-away PostgreSQL. The embedded database has one connection, so only
# this run can show a race between transactions.
set -euo pipefail
cd "$(dirname "$0")/../.."

[ -z "${TEST_DATABASE_URL:-}" ] || exec npx vitest run --project api
node scripts/set-up.js build postgres

bin=$(ls -d /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
folder=$(mktemp -d /tmp/coverform-postgres.XXXXXX)
port=$(node -e "const s = require('net').createServer().listen(0, () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }
[ "$(id -u)" != 0 ] || chown postgres "$folder"

trap 'as_owner "$bin/pg_ctl" -s -D "$folder/data" -m immediate stop; rm -rf "$folder"' EXIT
as_owner "$bin/initdb" -A trust -U postgres -E UTF8 --no-locale -D "$folder/data" >/dev/null
as_owner "$bin/pg_ctl" -s -w -D "$folder/data" -l "$folder/log" -o "-p $port -k $folder -c fsync=off" start

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" npx vitest run --project api
