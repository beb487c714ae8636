import { expect, test } from 'vitest';
import { planByPhone, planCheckout } from './checkout-plan.ts';

const leastPayment = { CARD: 30, BACS_DEBIT: 100 };

test.each([
  // method, total, recurring, has a payment method, then the action and what it needs
  ['CARD', 5000, true, true, 'PAY needsCard'],
  ['CARD', 30, true, false, 'PAY needsCard'],
  ['CARD', 29, true, false, 'SETUP needsCard'],
  ['CARD', 0, true, false, 'SETUP needsCard'],
  ['CARD', 0, true, true, 'BIND bindsAtOnce'],
  ['CARD', 0, false, false, 'BIND bindsAtOnce'],
  ['DIRECT_DEBIT', 5000, false, false, 'PAY needsMandate'],
  ['DIRECT_DEBIT', 5000, true, true, 'PAY'],
  ['DIRECT_DEBIT', 99, true, false, 'BIND needsMandate'],
  ['DIRECT_DEBIT', 1, true, true, 'BIND bindsAtOnce'],
  ['DUAL', 5000, true, false, 'PAY needsMandate needsCard'],
  ['DUAL', 5000, true, true, 'PAY needsCard'],
  ['DUAL', 1, true, false, 'BIND needsMandate'],
  ['DUAL', 0, true, true, 'BIND bindsAtOnce'],
])(
  '%s for %ip, recurring %s, saved method %s: %s',
  (method, total, recurring, hasPaymentMethod, expected) => {
    const plan = planCheckout({ method, total, leastPayment, recurring, hasPaymentMethod });
    const needs = Object.keys(plan).filter((key) => plan[key] === true);
    expect([plan.action, ...needs].join(' ')).toBe(expected);
    expect(plan.amountDue).toBe(plan.action === 'PAY' ? total : 0);
  },
);

test.each([
  ['CARD', 5000, false, 'PAY needsCard'],
  ['CARD', 0, false, 'BIND setsUpLater'],
  ['DUAL', 5000, false, 'PAY needsCard setsUpLater'],
  ['DUAL', 5000, true, 'PAY needsCard'],
  ['DUAL', 0, false, 'BIND setsUpLater'],
  ['DIRECT_DEBIT', 5000, false, 'PAY needsCard setsUpLater'],
  ['DIRECT_DEBIT', 5000, true, 'PAY'],
] as const)(
  'by phone, %s for %ip a month, with a method %s: %s',
  (method, total, hasPaymentMethod, expected) => {
    const plan = planByPhone({ method, total, leastPayment, recurring: true, hasPaymentMethod });
    const needs = Object.entries(plan).flatMap(([name, value]) => (value === true ? [name] : []));
    expect([plan.action, ...needs].join(' ')).toBe(expected);
  },
);
