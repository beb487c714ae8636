import type { FieldError } from '#schemas/generated/api.ts';

/** Throw it to answer with an RFC 9457 problem document. */
export class ApiProblem extends Error {
  override readonly name = 'ApiProblem';
  readonly status: number;
  readonly code: string;
  readonly errors?: FieldError[];

  /** Given only the fields at fault, its detail lists them. */
  constructor(status: number, code: string, detail: string | FieldError[], errors?: FieldError[]) {
    super(typeof detail === 'string' ? detail : listErrors(detail));
    this.status = status;
    this.code = code;
    this.errors = typeof detail === 'string' ? errors : detail;
  }
}

export class TooManyRequests extends ApiProblem {
  readonly retryAfterSeconds: number;

  constructor(retryAfterSeconds: number) {
    super(
      429,
      'too-many-requests',
      `Too many attempts. Try again in ${retryAfterSeconds} seconds.`,
    );
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export class CardDeclined extends ApiProblem {
  readonly declineCode: string;

  constructor(detail: string, declineCode: string) {
    super(402, 'card-declined', detail);
    this.declineCode = declineCode;
  }
}

export class AmountChanged extends ApiProblem {
  readonly amountDue: number;

  constructor(amountDue: number) {
    super(409, 'amount-changed', `The sum due is now ${amountDue} pence, so nothing was taken.`);
    this.amountDue = amountDue;
  }
}

/** Someone else's record gets the same answer as one that never existed. */
export function notFound(what: string): ApiProblem {
  return new ApiProblem(404, 'not-found', `There is no such ${what}.`);
}

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw notFound(what);
  return value;
}

function listErrors(errors: readonly FieldError[]): string {
  return errors.map(({ path, message }) => `${path}: ${message}`).join('; ');
}

export function invalidField(path: string, code: string, message: string): ApiProblem {
  return new ApiProblem(422, 'invalid-change', [{ path, code, message }]);
}
