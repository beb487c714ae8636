// Stripe's form encoding, in which a nested value has a name such as metadata[reference].
import { isWebAddress } from '../simulation.ts';
import type { Metadata } from './objects.ts';

export class StripeRefusal extends Error {
  override readonly name = 'StripeRefusal';
  readonly status: number;
  readonly details: { type?: string; code?: string; param?: string };

  constructor(status: number, message: string, details: StripeRefusal['details'] = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

export function badParameter(param: string, code: string, message: string): StripeRefusal {
  return new StripeRefusal(400, message, { code, param });
}

export function existing<Thing>(thing: Thing | undefined, id: string): Thing {
  if (thing) return thing;
  throw new StripeRefusal(404, `No such object: '${id}'`, { code: 'resource_missing' });
}

/** The names of some of the parameters that the SDK gives a request. */
export type Names<Parameters> = readonly (keyof Parameters & string)[];

export function allowOnly<Parameters>(form: URLSearchParams, names: Names<Parameters>): void {
  for (const [key, value] of form) {
    const [name = ''] = key.split('[');
    if (!names.some((known) => known === name)) {
      throw badParameter(name, 'parameter_unknown', `Received unknown parameter: ${name}`);
    }
    if (value === '') throw badParameter(key, 'parameter_invalid_empty', `${key} cannot be empty.`);
  }
}

export function required(form: URLSearchParams, name: string): string {
  const value = form.get(name);
  if (value) return value;
  throw badParameter(name, 'parameter_missing', `Missing required param: ${name}.`);
}

export function wholeNumber(form: URLSearchParams, name: string): number {
  const value = required(form, name);
  if (/^[1-9]\d{0,7}$/.test(value)) return Number(value);
  throw badParameter(name, 'parameter_invalid_integer', `Invalid positive integer: ${value}`);
}

const leastPence = 30;

export function chargeable(amount: number, name: string): number {
  if (amount >= leastPence) return amount;
  throw badParameter(name, 'amount_too_small', 'The total must be at least £0.30 gbp.');
}

export function webAddress(form: URLSearchParams, name: string): string {
  const value = required(form, name);
  if (isWebAddress(value)) return value;
  throw badParameter(name, 'url_invalid', 'Not a valid URL');
}

/** The values directly under a name, by key or by index. */
export function valuesUnder(form: URLSearchParams, name: string): Metadata {
  const under = [...form].filter(([key]) => key.startsWith(`${name}[`));
  return Object.fromEntries(under.map(([key, value]) => [key.slice(name.length + 1, -1), value]));
}
