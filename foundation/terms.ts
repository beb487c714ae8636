// A brand's terms are the words that it sets once, such as its vehicle's noun. A text names one as
// `[[vehicle]]`, or as `[[Vehicle]]` for a capital.

type Terms = Readonly<Record<string, string>>;

const mention = /\[\[(\p{L}[\p{L}\d' -]*)\]\]/gu;

/** The names that a text puts in double square brackets. */
export function termsIn(text: string): string[] {
  return Array.from(text.matchAll(mention), ([, name = '']) => name);
}

/** A term may use others. One that is unknown, or that uses itself, is left as it is written. */
export function fillTerms(text: string, terms: Terms): string {
  return text.replace(mention, (written, name: string) => {
    const key = Object.hasOwn(terms, name) ? name : name.charAt(0).toLowerCase() + name.slice(1);
    if (!Object.hasOwn(terms, key)) return written;
    const { [key]: term = '', ...others } = terms;
    const words = fillTerms(term, others);
    return key === name ? words : words.charAt(0).toUpperCase() + words.slice(1);
  });
}
