import { STATUS_CODES } from 'node:http';
import type {
  FastifyError,
  FastifyReply,
  FastifyRequest,
  FastifySchemaValidationError,
} from 'fastify';
import { isList } from '#foundation/data.ts';
import { CardRefused } from '#providers/cards/card-provider.ts';
import { DebitRefused } from '#providers/direct-debit/direct-debit-provider.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import type { FieldError, ProblemDocument } from '#schemas/generated/api.ts';
import { isDatabaseOutage } from '../db/outage.ts';
import { requestIdHeader } from '../monitoring/request-id.ts';
import { maxBodyBytes } from './json-body.ts';
import { AmountChanged, ApiProblem, CardDeclined, TooManyRequests } from './problem.ts';

function toFieldError(fault: FastifySchemaValidationError, whole: string): FieldError {
  const { missingProperty, additionalProperty, allowedValues } = fault.params;
  const key = [missingProperty, additionalProperty].filter((name) => typeof name === 'string');
  const path = [...fault.instancePath.split('/').slice(1), ...key].join('.') || whole;
  if (missingProperty) return { path, code: 'required', message: 'is required' };
  if (additionalProperty) return { path, code: 'unknown', message: 'is not a known key' };
  const message = isList(allowedValues)
    ? `must be one of ${allowedValues.join(', ')}`
    : fault.message;
  return { path, code: fault.keyword, message: message ?? 'is not valid' };
}

function toProblem(error: FastifyError): ApiProblem {
  if (error instanceof ApiProblem) return error;
  if (error instanceof ProviderUnavailable) {
    const detail = 'A service that we rely on is not answering. Please try again.';
    return new ApiProblem(503, 'provider-unavailable', detail);
  }
  if (isDatabaseOutage(error)) {
    return new ApiProblem(
      503,
      'database-unavailable',
      'We cannot reach our records. Please try again.',
    );
  }
  if (error instanceof CardRefused || error instanceof DebitRefused) {
    return new ApiProblem(422, 'payment-refused', `Nothing has been paid. ${error.message}.`);
  }
  const { validation, validationContext = 'body', statusCode = 500 } = error;
  if (validation) {
    const errors = validation.map((fault) => toFieldError(fault, validationContext));
    return new ApiProblem(400, 'invalid-request', errors);
  }
  if (statusCode === 413) {
    return new ApiProblem(413, 'body-too-large', `The body is over ${maxBodyBytes} bytes.`);
  }
  if (statusCode === 404) return new ApiProblem(404, 'not-found', error.message);
  if (statusCode < 500) return new ApiProblem(statusCode, 'invalid-request', error.message);
  return new ApiProblem(500, 'unexpected', 'Something went wrong on our side.');
}

export function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, code, message, errors } = toProblem(error);
  if (status >= 500) request.log.error({ err: error }, 'A request failed');
  // An address that cannot be read fails before any hook has run.
  reply.header(requestIdHeader, request.id);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (error instanceof TooManyRequests) reply.header('retry-after', error.retryAfterSeconds);
  const title = STATUS_CODES[status] ?? 'Error';
  const problem: ProblemDocument = {
    type: 'about:blank',
    title,
    status,
    code,
    detail: message,
    errors,
    amountDue: error instanceof AmountChanged ? error.amountDue : undefined,
    declineCode: error instanceof CardDeclined ? error.declineCode : undefined,
  };
  reply.status(status).type('application/problem+json').send(JSON.stringify(problem));
}
