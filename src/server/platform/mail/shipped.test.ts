import { expect, test } from 'vitest';
import { withShipped } from './shipped.ts';

const receipt = 'mail/payment-received.liquid';

test.each([
  ['cy', 'Derbynneb'],
  ['fr', 'Receipt'],
])('a brand with no receipt in %s gets the one that ships', (language, subject) => {
  const own = { 'mail/parts/button.liquid': 'Its own button' };
  expect(withShipped(own, language, 'payment-received')).toMatchObject({
    ...own,
    [receipt]: expect.stringContaining(`Subject: ${subject}`),
  });
});

test("a brand's own receipt is kept", () => {
  const own = { [receipt]: 'Subject: Thank you' };
  expect(withShipped(own, 'en', 'payment-received')).toEqual(own);
});
