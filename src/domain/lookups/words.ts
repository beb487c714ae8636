/** Lower-case words without accents or punctuation: "Children's café-bar" is childrens, cafe, bar. */
export function wordsOf(text: string): string[] {
  return wordsIn(fold(text));
}

/**
 * The ways to write a text without its punctuation. "Co-ordinator" is both "co ordinator" and
 * "coordinator", and "SP 30" is also "sp30".
 */
export function spellingsOf(text: string): string[] {
  const folded = fold(text);
  const closedUp = folded.replace(/[.&-]|(?<=\p{L}) (?=\p{N})/gu, '');
  const open = wordsIn(folded).join(' ');
  const closed = closedUp === folded ? open : wordsIn(closedUp).join(' ');
  if (open === '') return [];
  return closed === open ? [open] : [open, closed];
}

function wordsIn(folded: string): string[] {
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, '');
}
