import { DrizzleQueryError } from 'drizzle-orm';
import type { FastifyRequest, FastifyServerOptions } from 'fastify';
import { textAt, valueAt } from '#providers/read-reply.ts';
import { redact } from './redact.ts';

type LoggedError = { type: string; message: string; stack: string; [field: string]: unknown };

const mostCauses = 4;

/** The route's pattern stands in for the address, which may hold a plate or a postcode. */
const describeRequest = ({ method, routeOptions }: FastifyRequest): Record<string, unknown> => ({
  method,
  route: routeOptions.url,
});

/** Only named fields are kept: a failed query carries its values, and PostgreSQL adds the row. */
export function describeError(error: unknown, depth = 0): LoggedError {
  const whole = textAt(error, 'message') ?? '';
  const frames = (textAt(error, 'stack') ?? '').replace(whole, '').split('\n');
  const cause = valueAt(error, 'cause');
  return {
    type: error instanceof Error ? error.constructor.name : typeof error,
    message: error instanceof DrizzleQueryError ? `Failed query: ${error.query}` : redact(whole),
    stack: frames.filter((line) => line.startsWith('    at ')).join('\n'),
    code: textAt(error, 'code'),
    constraint: textAt(error, 'constraint'),
    cause: cause && depth < mostCauses ? describeError(cause, depth + 1) : undefined,
  };
}

export function loggerOptions(level: string): FastifyServerOptions['logger'] {
  return {
    level,
    serializers: { req: describeRequest, err: (error) => describeError(error) },
    hooks: {
      // Fastify writes the address into some of its own messages.
      logMethod([first, message, ...rest], write) {
        write.call(this, first, message && redact(message), ...rest);
      },
    },
  };
}
