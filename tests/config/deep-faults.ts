import { expect, test } from 'vitest';
import { checkConfiguration } from '#authoring/check.ts';
import { emptyFolder } from './scratch-configuration.ts';

export const today = '2026-12-01';

const oneCar =
  'code,text,make,model,trim,rangeStartYear,insuranceGroup\nV1,Volvo,Volvo,XC40,B4,2020,25';

/** One brand that extends the shipped Halden. Its one car makes the search quick. */
export function trialBrand(files: Record<string, string | object>) {
  const folder = emptyFolder();
  const section = files['sections/your-car.json'];
  const text = typeof section === 'string' ? section.replace('»', '') : '';
  const added = ['extra', 'other', 'third'].filter((name) => text.includes(`"name": "${name}"`));
  const questions = Object.fromEntries(added.map((name) => [name, { label: name }]));
  const all = {
    'brand.json': { extends: 'halden' },
    'lookups/vehicle.csv': oneCar,
    'wording/en/sections/your-car.json': { questions },
    ...files,
  };
  const marks = Object.entries(all).flatMap(([path, content]) => {
    const at = folder.write(`trial/${path}`, content);
    return typeof content === 'string' && content.includes('»') ? [at] : [];
  });
  return { ...folder, at: marks[0] };
}

export async function findingsOf(files: Record<string, string | object>) {
  const { root, at } = trialBrand(files);
  return { at, findings: (await checkConfiguration(root, today)).findings };
}

/** Each fault is its rule, a part of its message and its files, and gives no other finding. */
export function testEachDeepFault(faults: [string, string, Record<string, string | object>][]) {
  test.each(faults)('%s: %s', async (rule, words, files) => {
    const { at, findings } = await findingsOf(files);
    expect(findings).toMatchObject([{ ...at, rule, message: expect.stringContaining(words) }]);
  });
}
