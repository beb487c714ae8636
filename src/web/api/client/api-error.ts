import type { ProblemDocument } from '#schemas/generated/api.ts';

export type ErrorType = 'NETWORK' | 'TIMEOUT' | 'SIGN_IN_FAILED' | 'UNAUTHORIZED' | 'UNEXPECTED';

function typeOf(status: number | undefined): ErrorType {
  if (status === undefined) return 'NETWORK';
  return status === 401 ? 'UNAUTHORIZED' : 'UNEXPECTED';
}

/** A call that failed. It has no status when there was no response at all. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly type: ErrorType;
  readonly status: number | undefined;
  readonly problem: ProblemDocument | undefined;
  /** The person has been told of it, and chose not to try again. */
  isDismissed = false;

  constructor(status?: number, problem?: ProblemDocument) {
    super(status === undefined ? 'Network Error' : `${status} ${problem?.code ?? 'unknown'}`);
    this.type = typeOf(status);
    this.status = status;
    this.problem = problem;
  }
}

export class Timeout extends ApiError {
  override readonly type = 'TIMEOUT';
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status ?? 0);
}

export function problemOf(error: unknown): ProblemDocument | undefined {
  return error instanceof ApiError ? error.problem : undefined;
}

/** For `.catch`, where a 404 means "no result". */
export function unlessMissing(error: unknown): undefined {
  if (hasStatus(error, 404)) return undefined;
  throw error;
}

/** The same for SWR, to which undefined means "loading". An id that is not well formed is missing too. */
export function nullIfMissing(error: unknown): null {
  if (hasStatus(error, 400, 404)) return null;
  throw error;
}
