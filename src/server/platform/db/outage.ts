import { textAt } from '#providers/read-reply.ts';

// PostgreSQL's: a broken connection, too many of them, a time-out, a shutdown or a start-up.
const databaseCodes = /^(08...|53300|57014|57P0[123])$/;
const networkCodes = /^(E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NOTFOUND|AI_AGAIN))$/;
// The driver gives these no code.
const driverMessages =
  /^(Connection terminated|Client .* is not queryable|timeout exceeded|Query read timeout)/;

/** Whether the database could not be reached, as against refusing what it was asked. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = textAt(error, 'code') ?? '';
  // Node gives a request that its sender abandons a network code too.
  const isNetwork = networkCodes.test(code) && error.message !== 'aborted';
  return (
    isNetwork ||
    databaseCodes.test(code) ||
    driverMessages.test(error.message) ||
    isDatabaseOutage(error.cause)
  );
}
