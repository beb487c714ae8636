// Wording may quote an answer, as in "Does {{firstName|this driver}} have any convictions?".

const quote = /\{\{\s*([\w.]+)\s*\|([^{}]*)\}\}/;

/** An answer in words, by the name of its input. Undefined while there is none. */
export type Quoter = (input: string) => string | undefined;

/** The keys of a question's wording that may quote an answer, or name one of its limits. */
export const filledKeys = ['label', 'shortLabel', 'hint', 'policyHint', 'placeholder'] as const;

export function inputsQuotedIn(text: string): string[] {
  return text.split(quote).filter((_, at) => at % 3 === 1);
}

/** `fill` gets only the author's words, so nothing that a person typed is read as a placeholder. */
export function fillQuotes(text: string, quoter: Quoter, fill: (words: string) => string): string {
  const pieces = text.split(quote);
  const filled = pieces.map((piece, at) => {
    if (at % 3 === 0) return fill(piece);
    return at % 3 === 1 ? (quoter(piece) ?? pieces[at + 1]?.trim()) : '';
  });
  return filled.join('');
}
