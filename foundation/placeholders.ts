const namesIn = (text: string): string[] =>
  Array.from(text.matchAll(/\{\{-?\s*([^{}\s,|]+)[^{}]*\}\}/g), ([, name = '']) => name);

/** Those of an earlier text that a later one lacks, each written as `{{name}}`. */
export function lostPlaceholders(earlier: string, later: string): string[] {
  const kept = namesIn(later);
  return [...new Set(namesIn(earlier))]
    .filter((name) => !kept.includes(name))
    .map((name) => `{{${name}}}`);
}
