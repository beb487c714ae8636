import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { formatFindings, loadConfiguration } from '#config/load.ts';
import { notA, quoted } from '#config/suggest.ts';
import { createSandboxClock } from '#sandbox/clock/clock.ts';
import { prepareRecords } from '#sandbox/records.ts';
import { loadBook } from '#server/back-books/load-book.ts';
import { formatRemarks } from '#server/back-books/remarks.ts';
import { serveBrands, type Brands, type ServedBrand } from '#server/brands/brands.ts';
import { systemClock } from '#server/clock.ts';
import type { Connection } from '#server/db/database.ts';
import { FolderInUse } from '#server/db/folder-lock.ts';
import { found } from '#server/http/problem.ts';
import { visitAt } from '#server/http/visit.ts';
import { openArchive } from '#server/products/archive.ts';
import { StartupError } from '#server/startup-error.ts';
import type { BackBook } from '#schemas/generated/config.ts';
import type { BackBookOptions } from './back-book.ts';
import { connect } from './serve.ts';
import { readSettings, type Settings } from './settings.ts';
import { confirmMode } from './start-server.ts';

type Misuse = (message: string) => never;

export function chooseBrand(brands: Brands, id: string | undefined, misuse: Misuse): ServedBrand {
  if (id === undefined) return brands.forHost('');
  const ids = brands.all.map((brand) => brand.id);
  return brands.all.find((brand) => brand.id === id) ?? misuse(notA(id, 'a brand', ids));
}

function chooseBook(brand: ServedBrand, id: string | undefined, misuse: Misuse): BackBook {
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

function connectUnlessServing(settings: Settings): Promise<Connection> {
  return connect(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new StartupError(
      `The embedded database in ${settings.dataFolder} is in use, probably by a running server, so nothing was loaded. ` +
        'Stop the server, load the file and start it again. With PostgreSQL (DATABASE_URL) it can stay up.',
    );
  });
}

export async function loadBackBook(
  command: Command,
  file: string,
  options: BackBookOptions,
): Promise<void> {
  const misuse: Misuse = (message) => command.error(`error: ${message}`, { exitCode: 2 });
  const bytes = await readFile(file).catch(() => misuse(`there is no readable file at ${file}`));
  const settings = readSettings(process.env);
  const { configuration, findings } = await loadConfiguration(settings.configFolder);
  if (!configuration) {
    throw new StartupError(
      `${formatFindings(findings)}\nThe configuration has errors, so nothing was loaded.`,
    );
  }
  const brands = serveBrands(configuration, settings.fallbackBrand);
  const brand = chooseBrand(brands, options.brand, misuse);
  const book = chooseBook(brand, options.book, misuse);
  const product = found(brand.products.get(book.scheme), 'scheme');

  const connection = await connectUnlessServing(settings);
  try {
    const { db } = connection;
    await confirmMode(db, settings.mode);
    // A proposal names the configuration that its answers are in, so that must be stored first.
    await openArchive(db, brands);
    if (settings.mode === 'sandbox') await prepareRecords(db);
    const clock = settings.mode === 'sandbox' ? createSandboxClock(db) : systemClock;
    const visit = visitAt(brand, await clock.now());
    const { counts, remarks } = await loadBook(db, { visit, book, product }, bytes);
    if (remarks.length > 0) console.error(formatRemarks(file, remarks));
    if (!counts) throw new StartupError('The file has errors, so nothing was loaded.');
    const { added, updated, unchanged } = counts;
    console.log(
      `${book.id}: ${added} added, ${updated} updated, ${unchanged} unchanged. ` +
        `Customers retrieve them at ${visit.origin}/retrieve/${book.route}`,
    );
  } finally {
    await connection.close();
  }
}
