import { expect, test } from 'vitest';
import { consentCookie, consentIn } from './cookie-consent.ts';

test.each([
  ['', undefined],
  ['cookieConsent=true', true],
  ['a=1; cookieConsent=false; b=2', false],
  ['oldcookieConsent=true', undefined],
  ['cookieConsent=trueish', undefined],
])('the choice in "%s" is %s', (cookies, choice) => {
  expect(consentIn(cookies)).toBe(choice);
});

test('365 days are 31,536,000 seconds, shared with the configured domain', () => {
  expect(consentCookie(true, { consentDays: 365, domain: 'halden.example' })).toBe(
    'cookieConsent=true; Max-Age=31536000; Path=/; SameSite=Lax; Domain=halden.example',
  );
});
