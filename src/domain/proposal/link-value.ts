/** Whether a value from a link's query is short and plain enough to keep. */
export function isLinkValue(value: unknown, longest = 100): value is string {
  return typeof value === 'string' && value.length <= longest && /^[^\p{Cc}\p{Cs}]+$/u.test(value);
}
