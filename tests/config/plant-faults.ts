import { expect, test } from 'vitest';
import { loadConfiguration } from '#config/load.ts';
import { scratchConfiguration } from './scratch-configuration.ts';

export const car = 'sections/your-car.json';
export const you = 'sections/about-you.json';
export const tariff = 'tariffs/standard.json';

export const inputs = (...entries) => `{\n  "inputs": [\n    ${entries.join(',\n    ')}\n  ]\n}`;
export const asking = (keys) => inputs(`{ "name": "extra", ${keys} }`);
export const when = (condition) => asking(`"type": "yesNo", "conditional": ${condition}`);
export const fact = (expression) => `{ "facts": {\n  "trial": ${expression}\n} }`;
export const lines = (line) => `{ "lines": [\n  ${line}\n] }`;
export const brand = (keys) =>
  `{ "extends": "halden", "origin": "https://trial.example",\n  ${keys} }`;

/** The inputs that faults are planted in have labels, so that each fault stands alone. */
export function labelled() {
  const folder = scratchConfiguration();
  const words = { questions: { extra: { label: 'Extra' }, legalOwner: { label: 'Owner' } } };
  for (const section of [car, 'sections/your-cover.json']) {
    folder.write(`trial/wording/en/${section}`, words);
  }
  return folder;
}

export async function expectOnly(folder, ...expected) {
  const { configuration, findings } = await loadConfiguration(folder.root);
  expect(findings).toMatchObject(expected.map((each) => ({ severity: 'error', ...each })));
  expect(configuration).toBeUndefined();
}

/** Each fault is one file of the brand `trial`: its rule, file, text and a part of its message. */
export function testEachFault(faults: string[][]) {
  test.each(faults.map(([rule, file, text, words]) => ({ rule, file, text, words })))(
    '$rule in $file: $words',
    async ({ rule, file, text, words }) => {
      const folder = labelled();
      const at = folder.write(`trial/${file}`, text);
      await expectOnly(folder, { ...at, rule, message: expect.stringContaining(words) });
    },
  );
}
