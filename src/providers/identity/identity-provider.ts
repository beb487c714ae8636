import type { Address } from '#schemas/generated/answers.ts';

export interface Applicant {
  firstName: string;
  lastName: string;
  dateOfBirth: string;
  email?: string;
  address: Pick<
    Address,
    'line1' | 'line2' | 'line3' | 'line4' | 'line5' | 'city' | 'postalCode' | 'countryIso3'
  >;
}

export interface IdentityCheck {
  checkId: string;
  /** PENDING is no verdict, and must never be taken for a refusal. */
  status: 'PENDING' | 'COMPLETE';
  /** One for each report asked for, once complete. */
  reports: { name: string; result: 'CLEAR' | 'CONSIDER' }[];
}

/** Both calls reject with ProviderUnavailable. */
export interface IdentityProvider {
  /** `reports` are the provider's names, such as identity_enhanced and watchlist_standard. */
  startCheck(applicant: Applicant, reports: readonly string[]): Promise<IdentityCheck>;
  readCheck(checkId: string): Promise<IdentityCheck>;
}
