import { use, type Context } from 'react';

/** The value of a context that has no sensible default. */
export function useProvided<Value>(context: Context<Value | undefined>, name: string): Value {
  const value = use(context);
  if (value === undefined) throw new Error(`${name} is missing above this component.`);
  return value;
}
