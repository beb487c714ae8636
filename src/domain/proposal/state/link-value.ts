/** Whether a value from a link's query is short and plain enough to keep. */
export function isLinkValue(value: unknown, longest = 100): value is string {
  return typeof value === 'string' && value.length <= longest && /^[^\p{Cc}\p{Cs}]+$/u.test(value);
}

/** A reference is mailed in the brand's name, so it must have no room for a sentence or a link. */
export const isReference = (value: string): boolean => /^[\w/-]{1,40}$/.test(value);
