import { valueAt } from '#foundation/data.ts';
import type { Address } from '#schemas/generated/answers.ts';
import type { Product } from '../product.ts';
import {
  answerFor,
  emptyDisclosure,
  policyholderCode,
  textFor,
} from '../proposal/state/disclosure.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';

/** Who the policyholder, or a company's main driver, says they are. A change to any of it voids an identity check. */
export interface Identity {
  firstName: string;
  lastName: string;
  dateOfBirth: string;
  address: Pick<
    Address,
    'line1' | 'line2' | 'line3' | 'line4' | 'line5' | 'city' | 'postalCode' | 'countryIso3'
  >;
}

export interface Contact {
  email?: string;
  phone?: string;
}

export function identityOf({ definition }: Product, { disclosure }: ProposalState): Identity {
  const { roles } = definition.settings;
  const line = (name: keyof Address): string | undefined => {
    const value = valueAt(answerFor(disclosure, roles.address), [name]);
    return typeof value === 'string' ? value : undefined;
  };
  return {
    firstName: textFor(disclosure, roles.firstName) ?? '',
    lastName: textFor(disclosure, roles.lastName) ?? '',
    dateOfBirth: textFor(disclosure, roles.dateOfBirth) ?? '',
    address: {
      line1: line('line1') ?? '',
      line2: line('line2'),
      line3: line('line3'),
      line4: line('line4'),
      line5: line('line5'),
      city: line('city'),
      postalCode: line('postalCode') ?? '',
      countryIso3: line('countryIso3') ?? '',
    },
  };
}

/** The company that is the policyholder, if one is. */
export function companyOf(
  { definition }: Product,
  { disclosure }: ProposalState,
): string | undefined {
  const { companyName } = definition.settings.roles;
  return companyName === undefined ? undefined : textFor(disclosure, companyName);
}

export function policyholderName(product: Product, state: ProposalState): string {
  const { firstName, lastName } = identityOf(product, state);
  return companyOf(product, state) ?? `${firstName} ${lastName}`;
}

/** Every driver by profile code. An additional driver is looked for at the policyholder's address. */
export function identitiesOf(product: Product, state: ProposalState): Map<string, Identity> {
  const holder = identityOf(product, state);
  const others = state.disclosure.others.map(({ profileCode, data }): [string, Identity] => {
    const own = identityOf(product, {
      ...state,
      disclosure: { ...emptyDisclosure, policyholder: data },
    });
    return [profileCode, { ...own, address: holder.address }];
  });
  return new Map([[policyholderCode, holder], ...others]);
}

/** A customer who is signed in is not asked for these, and has them on their account. */
export function contactOf({ definition }: Product, { disclosure }: ProposalState): Contact {
  const { roles } = definition.settings;
  return { email: textFor(disclosure, roles.email), phone: textFor(disclosure, roles.phone) };
}

/** As much of a driver's name as their answers give. */
export function nameOf({ definition }: Product, answers: unknown): string {
  const { firstName, lastName } = definition.settings.roles;
  const parts = [firstName, lastName].map((role) => valueAt(answers, role.split('.')));
  return parts.filter((part) => typeof part === 'string').join(' ');
}
