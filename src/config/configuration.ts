import type {
  BrandSettings,
  InterfaceWording,
  LookupTable,
  RateTable,
  ResolvedProduct,
} from '#schemas/generated/config.ts';

/** One scheme of one brand, with every layer applied. */
export interface CompiledProduct {
  /** The hash of the definition, which in turn holds the hash of each table. */
  hash: string;
  definition: ResolvedProduct;
  tables: ReadonlyMap<string, LookupTable>;
  rates: ReadonlyMap<string, RateTable>;
}

export interface Brand {
  /** The name of its folder. */
  id: string;
  settings: BrandSettings;
  /** By language: locales/, under the brand's own overrides. */
  interfaceWording: Record<string, InterfaceWording>;
  /** The files of assets/, by name. */
  assets: ReadonlyMap<string, Uint8Array>;
  /** By scheme code. */
  products: ReadonlyMap<string, CompiledProduct>;
}

/** The brands that can be served. Abstract bases are left out. */
export interface Configuration {
  brands: readonly Brand[];
}
