// Which page of a split section comes next.
import type { OpenPage } from '#renderer/engine/index.ts';

type Standing = Pick<OpenPage, 'id' | 'isFaulty' | 'isBlank'>;

/** Where someone who arrives at the section starts. Undefined is its list of answers. */
export function firstPage(pages: readonly Standing[], toMend: boolean): string | undefined {
  const faulty = pages.find(({ isFaulty }) => isFaulty);
  if (faulty) return (toMend ? faulty : pages.find((page) => page.isFaulty || page.isBlank))?.id;
  return pages.every(({ isBlank }) => isBlank) ? pages[0]?.id : undefined;
}

export interface Move {
  /** Every page of the section, in order. */
  order: readonly string[];
  from: string;
  before: readonly Standing[];
  after: readonly Standing[];
  /** For someone who came to change one answer: the pages that they have still to be shown. */
  waiting?: readonly string[];
}

/**
 * The pages still to show once one is saved. Someone who came to change an answer is shown only
 * those that the change has brought up or spoilt.
 */
export function pagesAfter({ order, from, before, after, waiting }: Move): string[] {
  const isDue = ({ id, isFaulty }: Standing): boolean =>
    waiting
      ? isFaulty || waiting.includes(id) || !before.some((page) => page.id === id)
      : order.indexOf(id) > order.indexOf(from);
  return after.filter((page) => page.id !== from && isDue(page)).map(({ id }) => id);
}
