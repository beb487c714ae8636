/** Lower-case words without accents or punctuation: "Children's café-bar" is childrens, cafe, bar. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * The ways to write a text without its punctuation. "Co-ordinator" is both "co ordinator" and
 * "coordinator", and "SP 30" is also "sp30".
 */
export function spellingsOf(text: string): string[] {
  const closedUp = fold(text).replace(/[.&-]|(?<=\p{L}) (?=\p{N})/gu, '');
  return [...new Set([wordsOf(text).join(' '), wordsOf(closedUp).join(' ')])].filter(Boolean);
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, '');
}
