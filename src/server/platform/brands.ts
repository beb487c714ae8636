import type { Brand, CompiledProduct, Configuration } from '#config/configuration.ts';
import { searchIndexOf } from '#domain/lookups/index.ts';
import { openProduct, type Product } from '#domain/product.ts';
import { createTranslator, type Translate } from '#renderer/engine/index.ts';
import type { Theme } from '#schemas/generated/config.ts';
import { isLoopback } from './limits/addresses.ts';
import { StartupError } from './startup-error.ts';

export interface Language {
  code: string;
  translate: Translate;
}

/** A brand, ready to serve. */
export interface ServedBrand extends Omit<Brand, 'products'> {
  /** Today's configuration of each scheme, by code. */
  products: ReadonlyMap<string, Product>;
  /** The first of these codes that the brand has, or else its default. */
  language(wanted: readonly string[]): Language;
}

export interface Brands {
  all: readonly ServedBrand[];
  forHost(hostname: string): ServedBrand;
}

/** Indexing a large table takes long enough to notice, so no customer's first search pays for it. */
function openForSearch(compiled: CompiledProduct): Product {
  for (const table of compiled.tables.values()) searchIndexOf(table);
  return openProduct(compiled);
}

function serveBrand(brand: Brand): ServedBrand {
  const languageOf = (code: string): Language => ({
    code,
    translate: createTranslator(code, brand.interfaceWording[code] ?? {}),
  });
  const [first = 'en', ...rest] = brand.settings.languages;
  const fallback = languageOf(first);
  const languages = [fallback, ...rest.map(languageOf)];
  return {
    ...brand,
    products: new Map([...brand.products].map(([code, product]) => [code, openForSearch(product)])),
    language: (wanted) =>
      wanted.flatMap((want) => languages.filter(({ code }) => code === want))[0] ?? fallback,
  };
}

/** A brand written for this machine's usual port follows a sandbox to the one that it listens on. */
export function onPort({ brands }: Configuration, port: string): Configuration {
  const move = (brand: Brand): Brand => {
    const address = new URL(brand.settings.origin);
    if (address.port !== '3000' || !isLoopback(address.hostname)) return brand;
    address.port = port;
    return { ...brand, settings: { ...brand.settings, origin: address.origin } };
  };
  return { brands: brands.map(move) };
}

/** `fallbackId` names the brand for a host that no brand claims. */
export function serveBrands({ brands }: Configuration, fallbackId?: string): Brands {
  const all = brands.map(serveBrand);
  const fallback = fallbackId
    ? all.find(({ id }) => id === fallbackId)
    : (all.find(({ settings }) => settings.default) ?? all[0]);
  if (!fallback) {
    const known = all.map(({ id }) => id).join(', ');
    throw new StartupError(`COVERFORM_BRAND is "${fallbackId}", but the brands are: ${known}.`);
  }
  const byHost = new Map(all.map((brand) => [new URL(brand.settings.origin).hostname, brand]));
  return { all, forHost: (hostname) => byHost.get(hostname.toLowerCase()) ?? fallback };
}

/** The addresses at which a theme's pictures are served. */
export function brandImages({ icon, logo }: Theme): Record<'icon' | 'logo', string> {
  return { icon: `/brand/${encodeURIComponent(icon)}`, logo: `/brand/${encodeURIComponent(logo)}` };
}
