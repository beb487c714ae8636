import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Brand } from '#config/configuration.ts';
import type { Finding } from '#config/findings.ts';
import { loadConfiguration } from '#config/load.ts';
import { packagePath } from '#config/package-root.ts';
import { walk } from '#config/source/disk.ts';
import { openProduct, type Product } from '#domain/product.ts';
import { quoteExample } from '#domain/proposal/changes/example.ts';
import { interpolate } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Answers, Example } from '#schemas/generated/config.ts';
import { schemaLink, writeExample } from '../examples/write-example.ts';
import { generateCustomer } from '../population/generate.ts';
import { seededRandom } from '../population/random.ts';
import { surveyOf } from '../population/survey.ts';
import { copyOfBrand, type Identity } from './copy-brand.ts';

const template = packagePath('src/authoring/scaffold/templates/brand');

/** The name is a folder, and the first part of a host name. */
export const brandName = /^(?=.{2,40}$)[a-z][a-z\d]*(-[a-z\d]+)*$/;

function valuesFor(id: string): Identity & Record<string, string> {
  const name = id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const letters = id.replace(/[^a-z]/g, '').toUpperCase();
  return {
    id,
    name,
    initial: name.charAt(0),
    prefix: letters.padEnd(3, 'X').slice(0, 3),
    descriptor: `${name.slice(0, 16).trim().toUpperCase()} COVER`,
    logoWidth: String(48 + 13 * name.length),
  };
}

/** The template's customer, answering whatever else the base asks. Failing that, one made up. */
async function standardCustomer(product: Product, now: Date): Promise<Example | undefined> {
  const survey = surveyOf(product, dateAt(now, product.definition.formats.timeZone));
  const known: Answers = JSON.parse(
    await readFile(packagePath('src/authoring/scaffold/templates/customer.json'), 'utf8'),
  );
  for (let attempt = 0; attempt < 40; attempt += 1) {
    const temper = { random: seededRandom(String(attempt)), terse: true };
    const example = generateCustomer(survey, temper, attempt < 5 ? known : {});
    const { status } = quoteExample(product, example, String).result;
    if (status === 'QUOTE') {
      return { description: 'One driver who gets a price.', ...example, expect: { status } };
    }
  }
  return undefined;
}

async function addExample(folder: string, brand: Brand, now: Date): Promise<string[]> {
  const [compiled] = brand.products.values();
  const example = compiled && (await standardCustomer(openProduct(compiled), now));
  if (!example) return [];
  const file = join(folder, 'examples/standard.json');
  await writeExample(file, example);
  return [file];
}

/** A copy of a shipped brand takes only its logo and icon from the template. */
async function writeFiles(folder: string, id: string, from?: string): Promise<string[]> {
  const identity = valuesFor(id);
  const files = from ? await copyOfBrand(from, folder, identity) : new Map<string, string>();
  for (const path of await walk(template, [])) {
    if (from && !path.startsWith('assets/')) continue;
    const values = { ...identity, schemas: schemaLink(join(folder, path), 'generated/editor') };
    files.set(path, interpolate(await readFile(join(template, path), 'utf8'), values));
  }
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return [...files.keys()].map((path) => join(folder, path));
}

/** Adds a brand, or leaves nothing behind and gives the errors that stood in its way. */
export async function newBrand(
  root: string,
  id: string,
  now: Date,
  from?: string,
): Promise<{ files: string[]; findings: Finding[] }> {
  const folder = resolve(root, id);
  await mkdir(root, { recursive: true });
  // Not recursive, so that it fails if the folder is there already.
  await mkdir(folder);
  let files: string[] = [];
  try {
    const copied = await writeFiles(folder, id, from);
    const { configuration, findings } = await loadConfiguration(root);
    const brand = configuration?.brands.find((each) => each.id === id);
    if (brand) files = from ? copied : [...copied, ...(await addExample(folder, brand, now))];
    return { files, findings };
  } finally {
    if (files.length === 0) await rm(folder, { recursive: true });
  }
}
