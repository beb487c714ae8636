import type { SandboxSample } from '#schemas/generated/api.ts';
import { digitsOf } from '../hosted/form-body.ts';

export interface TestCard extends SandboxSample {
  /** Stripe's decline code. */
  decline?: string;
  /** It can be saved, and is declined only when it is charged. */
  saves?: true;
  /** Its payments succeed, and are charged back a week later. */
  disputed?: true;
  /** When it needs 3-D Secure. On the hosted page, both kinds do. */
  challenge?: 'unlessSetUp' | 'always';
}

export const cardThatSucceeds = '4242 4242 4242 4242';

/** Stripe's published test numbers. */
export const testCards: readonly TestCard[] = [
  { value: cardThatSucceeds, note: 'cardSucceeds' },
  { value: '4000 0082 6000 0000', note: 'ukCardSucceeds' },
  { value: '4000 0000 0000 0002', note: 'cardDeclined', decline: 'generic_decline' },
  { value: '4000 0000 0000 9995', note: 'cardLacksFunds', decline: 'insufficient_funds' },
  { value: '4000 0000 0000 9987', note: 'cardLost', decline: 'lost_card' },
  { value: '4000 0000 0000 9979', note: 'cardStolen', decline: 'stolen_card' },
  { value: '4000 0000 0000 0069', note: 'cardExpired', decline: 'expired_card' },
  { value: '4000 0000 0000 0127', note: 'cardWrongCvc', decline: 'incorrect_cvc' },
  { value: '4000 0000 0000 0119', note: 'cardNotProcessed', decline: 'processing_error' },
  { value: '4000 0000 0000 0341', note: 'cardOnlySaves', decline: 'generic_decline', saves: true },
  { value: '4000 0000 0000 0259', note: 'cardChargedBack', disputed: true },
  { value: '4000 0025 0000 3155', note: 'cardChallengedOnce', challenge: 'unlessSetUp' },
  { value: '4000 0027 6000 3184', note: 'cardAlwaysChallenged', challenge: 'always' },
];

export function testCardNumbered(typed: string | null): TestCard | undefined {
  return testCards.find(({ value }) => digitsOf(value) === digitsOf(typed));
}

export const sampleCards: SandboxSample[] = testCards.map(({ value, note }) => ({ value, note }));
