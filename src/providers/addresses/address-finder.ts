import type { Address } from '#schemas/generated/answers.ts';
import type { AddressMatch } from '#schemas/generated/api.ts';

/** Both calls reject with ProviderUnavailable. */
export interface AddressFinder {
  /** Matches for a text, or with `container` (an earlier match's id) what lies inside that. */
  find(query: { text: string; container?: string }): Promise<AddressMatch[]>;
  /** Undefined for an unknown id, or a container's. */
  retrieve(id: string): Promise<Address | undefined>;
}
