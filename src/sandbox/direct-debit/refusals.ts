import { valueAt } from '#renderer/engine/data.ts';

type RefusalType = 'invalid_api_usage' | 'invalid_state' | 'validation_failed';

export class GoCardlessRefusal extends Error {
  override readonly name = 'GoCardlessRefusal';
  readonly status: number;
  readonly type: RefusalType;
  readonly detail: { reason: string; links?: object } | { field: string };

  constructor(
    status: number,
    type: RefusalType,
    message: string,
    detail: GoCardlessRefusal['detail'],
  ) {
    super(message);
    this.status = status;
    this.type = type;
    this.detail = detail;
  }
}

export function badUsage(status: number, reason: string, message: string): GoCardlessRefusal {
  return new GoCardlessRefusal(status, 'invalid_api_usage', message, { reason });
}

export function badState(reason: string, message: string): GoCardlessRefusal {
  return new GoCardlessRefusal(422, 'invalid_state', message, { reason });
}

export function badField(field: string, message: string): GoCardlessRefusal {
  return new GoCardlessRefusal(422, 'validation_failed', message, { field });
}

/** `path` is dotted. */
export function optionalText(fields: unknown, path: string): string | undefined {
  const value = valueAt(fields, path.split('.'));
  return typeof value === 'string' && value ? value : undefined;
}

export function requiredText(fields: unknown, path: string): string {
  const value = optionalText(fields, path);
  if (value === undefined) throw badField(path, 'is required');
  return value;
}
