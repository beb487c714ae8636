import { expect, test } from 'vitest';
import { redact } from './redact.ts';

test.each([
  ['No user ann.o+car@example.co.uk here', 'No user [hidden] here'],
  [
    'invalid input syntax for type date: "Ann Oakley"',
    'invalid input syntax for type date: [hidden]',
  ],
  ['GET /callback?code=abc&state=def failed', 'GET /callback[hidden] failed'],
  ['Bearer eyJhbGciOi.eyJzdWIi.c2ln', 'Bearer [hidden]'],
  [`token ${'aB3_-'.repeat(8)}xyz`, 'token [hidden]'],
  ['sk_live_51Habc', '[hidden]'],
  ['sw1a 1aa, M11AE, AB12 CDE', '[hidden], [hidden], [hidden]'],
  ['born 1988-07-14 or 14/7/1988', 'born [hidden] or [hidden]'],
  ['+44 7700 900123 paid with 4242 4242 4242 4242', '[hidden] paid with [hidden]'],
])('%s is logged as %s', (text, logged) => {
  expect(redact(text)).toBe(logged);
});

test.each([
  "Cannot read properties of undefined (reading 'premium')",
  'at pay (https://halden.example/assets/index-Bx3k9QzP.js:12:34567)',
  '/policies/0b9c6f1e-1234-4a5b-8c7d-123456789012',
  'Stripe is unavailable: no answer in 8000 ms',
])('%s is kept', (text) => {
  expect(redact(text)).toBe(text);
});
