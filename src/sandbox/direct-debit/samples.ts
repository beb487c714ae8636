import type { SandboxSample } from '#schemas/generated/api.ts';

/** A status that a mandate or a payment reaches, and GoCardless's cause for it. */
export interface Turn {
  status: string;
  cause: string;
}

/** What the bank does with a payer's mandate, and with each payment on it in turn. */
export interface Fate {
  mandate: Turn;
  payment: readonly Turn[];
}

export const testAccount = {
  sortCode: '20-00-00',
  accountNumber: '55779911',
  bankName: 'BARCLAYS BANK PLC',
};

const confirmed = { status: 'confirmed', cause: 'payment_confirmed' };

const success: Fate = {
  mandate: { status: 'active', cause: 'mandate_activated' },
  payment: [confirmed, { status: 'paid_out', cause: 'payment_paid_out' }],
};

const mandateEnds = (status: string, cause: string): Fate => ({
  mandate: { status, cause },
  payment: [{ status: 'cancelled', cause }],
});

/** The given names that choose an outcome in GoCardless's own sandbox. */
const payers: (SandboxSample & Partial<Fate>)[] = [
  { value: 'Successful', note: 'debitsSucceed' },
  {
    value: 'Penniless',
    note: 'debitsFail',
    payment: [{ status: 'failed', cause: 'insufficient_funds' }],
  },
  {
    value: 'Late',
    note: 'debitsFailLate',
    payment: [confirmed, { status: 'failed', cause: 'refer_to_payer' }],
  },
  {
    value: 'Fickle',
    note: 'debitsChargedBack',
    payment: [confirmed, { status: 'charged_back', cause: 'authorisation_disputed' }],
  },
  { value: 'Invalid', note: 'mandateFails', ...mandateEnds('failed', 'invalid_bank_details') },
  { value: 'Expired', note: 'mandateExpires', ...mandateEnds('expired', 'mandate_expired') },
];

export const samplePayers: SandboxSample[] = payers.map(({ value, note }) => ({ value, note }));

export const sampleBankAccounts: SandboxSample[] = [
  { value: testAccount.sortCode, note: 'sortCode' },
  { value: testAccount.accountNumber, note: 'accountNumber' },
];

export function fateOf(givenName: string): Fate {
  const payer = payers.find(({ value }) => value.toLowerCase() === givenName.toLowerCase());
  return { ...success, ...payer };
}
