import type { MandateStatus, PaymentStatus } from 'gocardless-nodejs';
import type { SandboxMishap, SandboxSample } from '#schemas/generated/api.ts';

/** A status that a mandate or a payment reaches, and GoCardless's cause for it. */
interface Turn<Status> {
  status: Status;
  cause: string;
}

export type MandateTurn = Turn<`${MandateStatus}`>;

export interface PaymentTurn extends Turn<`${PaymentStatus}`> {
  /** In working days. */
  daysAfterCharge: number;
}

/** What the bank does with a payer's mandate, and with each payment on it in turn. */
export interface Fate {
  mandate: MandateTurn;
  payment: readonly PaymentTurn[];
}

export const testAccount = {
  sortCode: '20-00-00',
  accountNumber: '55779911',
  bankName: 'BARCLAYS BANK PLC',
};

export const submitted: PaymentTurn = {
  status: 'submitted',
  cause: 'payment_submitted',
  daysAfterCharge: -2,
};
const confirmed: PaymentTurn = {
  status: 'confirmed',
  cause: 'payment_confirmed',
  daysAfterCharge: 1,
};

export const success: Fate = {
  mandate: { status: 'active', cause: 'mandate_activated' },
  payment: [confirmed, { status: 'paid_out', cause: 'payment_paid_out', daysAfterCharge: 2 }],
};

export const mishapTurns: Record<SandboxMishap, Fate['payment']> = {
  fail: [{ status: 'failed', cause: 'insufficient_funds', daysAfterCharge: 1 }],
  failLate: [confirmed, { status: 'failed', cause: 'refer_to_payer', daysAfterCharge: 3 }],
  chargeBack: [
    confirmed,
    { status: 'charged_back', cause: 'authorisation_disputed', daysAfterCharge: 10 },
  ],
};

/** The given names that choose an outcome in GoCardless's own sandbox. */
const payers: (SandboxSample & Partial<Fate>)[] = [
  { value: 'Successful', note: 'debitsSucceed' },
  { value: 'Penniless', note: 'debitsFail', payment: mishapTurns.fail },
  { value: 'Late', note: 'debitsFailLate', payment: mishapTurns.failLate },
  { value: 'Fickle', note: 'debitsChargedBack', payment: mishapTurns.chargeBack },
  {
    value: 'Invalid',
    note: 'mandateFails',
    mandate: { status: 'failed', cause: 'invalid_bank_details' },
  },
  {
    value: 'Expired',
    note: 'mandateExpires',
    mandate: { status: 'expired', cause: 'mandate_expired' },
  },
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
