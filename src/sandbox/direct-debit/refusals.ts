import type { GoCardlessClient } from 'gocardless-nodejs';
import { isRecord, valueAt } from '#foundation/data.ts';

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

type Request<Service extends keyof GoCardlessClient> = GoCardlessClient[Service] extends {
  create(request: infer Fields): unknown;
}
  ? Fields
  : never;

/** Refuses any field but these, which are some of those that the SDK gives the request. */
export function allowOnly<Service extends keyof GoCardlessClient>(
  fields: unknown,
  names: readonly (keyof Request<Service>)[],
): void {
  const unknown = Object.keys(isRecord(fields) ? fields : {}).find(
    (name) => !names.some((known) => known === name),
  );
  if (unknown)
    throw badUsage(400, 'invalid_document_structure', `"${unknown}" is not a permitted key`);
}

export function metadataOf(fields: unknown): Record<string, string> {
  const given = valueAt(fields, ['metadata']);
  const pairs = Object.entries(isRecord(given) ? given : {});
  const kept = pairs.flatMap(([name, value]) =>
    name.length <= 50 && typeof value === 'string' && value.length <= 500
      ? [[name, value] as const]
      : [],
  );
  if (pairs.length > 3 || kept.length < pairs.length)
    throw badField('metadata', 'must be up to 3 texts of 500 characters, with names of 50');
  return Object.fromEntries(kept);
}
