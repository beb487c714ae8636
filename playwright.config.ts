import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/running/temporary-files.ts',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
    },
  },
});
