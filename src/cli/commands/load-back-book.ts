import { readFile } from 'node:fs/promises';
import { notA, quoted } from '#config/suggest.ts';
import type { BackBook } from '#schemas/generated/config.ts';
import { openArchive } from '#server/catalogue/index.ts';
import { found, StartupError, type ServedBrand } from '#server/platform/index.ts';
import { formatRemarks, loadBook } from '#server/quotes/index.ts';
import { misuse } from '../misuse.ts';
import { openBrand, withRecords, type BrandOptions } from '../wiring/open-brand.ts';

export interface BackBookOptions extends BrandOptions {
  book?: string;
}

function chooseBook(brand: ServedBrand, id: string | undefined): BackBook {
  const { backBooks: books = [] } = brand.settings.retrieve;
  const ids = books.map((book) => book.id);
  const [first] = books;
  if (!first) return misuse(`${brand.id} has no "retrieve.backBooks" in its brand.json.`);
  if (id !== undefined) {
    return (
      books.find((book) => book.id === id) ?? misuse(notA(id, `a back-book of ${brand.id}`, ids))
    );
  }
  return books.length === 1
    ? first
    : misuse(`say which back-book with --book: ${quoted(ids, 'disjunction')}.`);
}

export async function loadBackBook(file: string, options: BackBookOptions): Promise<void> {
  const bytes = await readFile(file).catch(() => misuse(`there is no readable file at ${file}`));
  const opened = await openBrand(options);
  const book = chooseBook(opened.brand, options.book);
  const product = found(opened.brand.products.get(book.scheme), 'scheme');

  await withRecords(opened, async (db, visit) => {
    // A proposal names the configuration that its answers are in, so that must be stored first.
    await openArchive(db, opened.brands);
    const { counts, remarks } = await loadBook(db, { visit, book, product }, bytes);
    if (remarks.length > 0) console.error(formatRemarks(file, remarks));
    if (!counts) throw new StartupError('The file has errors, so nothing was loaded.');
    const { added, updated, unchanged } = counts;
    console.log(
      `${book.id}: ${added} added, ${updated} updated, ${unchanged} unchanged. ` +
        `Customers retrieve them at ${visit.origin}/retrieve/${book.route}`,
    );
  });
}
