// How each brand's users sign in. `identity` opens these, and reads tokens with them.
import type { JWK, JWTPayload } from 'jose';
import type { ServedBrand } from './brands.ts';

/** Each brand has its own, so that one brand's token means nothing to another. */
export interface BrandKeys {
  privateKey: JWK;
  publicKey: JWK;
  /** Signs the provider's cookies and keys the hashes of sign-in codes. */
  secret: string;
}

export interface IssuerSettings {
  /** Exactly as tokens state it. */
  issuer: string;
  clientId: string;
  /** When set, only tokens given to this client carry permissions. */
  adminClientId?: string;
  audience: string;
  scope: string;
  /** The origins that the browser calls: the issuer's, and any other that serves its endpoints. */
  origins: string[];
  claims: Record<'email' | 'emailVerified' | 'permissions' | 'connection', string>;
}

export interface OutsideIssuer extends IssuerSettings {
  /** The claims of a token that this issuer signed for us and that has not expired. */
  verify(token: string): Promise<JWTPayload | undefined>;
}

/** How one brand's users sign in. */
export interface BrandSignIn {
  keys: BrandKeys;
  /** It takes the place of the built-in provider. */
  outside?: OutsideIssuer;
}

export type SignIn = (brand: ServedBrand) => BrandSignIn;
