/** One piece of a report, in words. A format only lays it out. */
export interface Block {
  heading?: string;
  note?: string;
  /** Headline figures. They repeat what follows, so a plain format leaves them out. */
  figures?: { label: string; value: string }[];
  /** The first row is the header. */
  table?: string[][];
  /** A histogram of changes in price. `way` is 1 for a rise and -1 for a fall. */
  bars?: { label: string; count: number; way: number }[];
  items?: { text: string; details?: string[] }[];
  /** The reader must not miss it. */
  isAlert?: boolean;
}

export function firstOf(items: readonly string[], most: number): string[] {
  return items.length > most
    ? [...items.slice(0, most), `and ${items.length - most} more`]
    : [...items];
}
