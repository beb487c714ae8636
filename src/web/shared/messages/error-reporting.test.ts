import { beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '#web/api/client/api-error.ts';
import { createTranslations } from '#web/app/translations.ts';
import { reportError } from './error-reporting.ts';

let reports: any[];

const sent = () => new Promise((resolve) => setTimeout(resolve, 50));

beforeEach(() => {
  reports = [];
  vi.stubGlobal('location', { origin: 'http://localhost', pathname: '/here' });
  vi.stubGlobal('fetch', async (request: Request) => {
    reports.push(await request.json());
    return new Response(null, { status: 204 });
  });
});

test.each([
  new ApiError(),
  new ApiError(401),
  new Error('Please check your internet connection and try again.'),
  new Error('Invalid state'),
  new Error('If you already have an account with us, please sign in again.'),
  'Wrong email or verification code.',
])('"%s" is not reported', async (error) => {
  reportError(error);
  await sent();
  expect(reports).toEqual([]);
});

test('any other error is reported once, at a length that the server takes', async () => {
  reportError(new Error('x'.repeat(3000)));
  reportError(new Error('x'.repeat(3000)));
  await sent();
  expect(reports).toMatchObject([{ kind: 'error', message: 'x'.repeat(2000), page: '/here' }]);
});

test('a missing key or value is reported, but not a key that has a fallback', async () => {
  const wording = { greeting: 'Hello {{name}} from {{brand}}' };
  const { t } = createTranslations({ name: 'Acme', language: 'en', wording });
  expect(t(['absent', 'greeting'], { name: "O'Neil" })).toBe("Hello O'Neil from Acme");
  t('farewell');
  t('greeting');
  await sent();
  expect(reports).toMatchObject([
    { kind: 'missingTranslation', message: 'farewell' },
    { kind: 'missingInterpolation', message: '{{name}} in: Hello {{name}} from {{brand}}' },
  ]);
});
