import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fillTerms } from '#foundation/terms.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';
import { loadConfiguration } from '../load.ts';
import { packagePath } from '../package-root.ts';

const terms = { vehicle: 'e-bike', 'a vehicle': 'an [[vehicle]]', HGV: 'lorry', echo: '[[echo]]!' };

test.each([
  ['Your [[vehicle]]', 'Your e-bike'],
  ['[[A vehicle]] of your own', 'An e-bike of your own'],
  ['[[HGV]]', 'lorry'],
  ['[[echo]]', '[[echo]]!'],
  ['[[constructor]] and [[1, 2]]', '[[constructor]] and [[1, 2]]'],
])('%s reads %s', (text, words) => {
  expect(fillTerms(text, terms)).toBe(words);
});

test('a term that is set once reaches the interface, questions, documents and mail', async () => {
  const folder = scratchConfiguration();
  folder.write('trial/wording/en/terms.json', { vehicle: 'van' });
  const { configuration } = await loadConfiguration(folder.root);
  const [halden, trial] = configuration!.brands;
  const { forms, content } = trial.products.get('subscription')!.definition.wording.en;
  expect(trial.interfaceWording.en.home).toMatchObject({ title: 'Van insurance' });
  expect(forms['your-car'].heading).toBe('Tell us about your van');
  expect(content['documents/policy-schedule.liquid']).toContain('<h2>Your van</h2>');
  expect(content['mail/policy-confirmed.liquid']).toContain('Your van insurance is confirmed.');
  expect(halden.interfaceWording.en.home).toMatchObject({ title: 'Car insurance' });
});

test("no shipped text spells out the vehicle's noun", () => {
  const files = ['locales', 'product-config']
    .flatMap((top) =>
      readdirSync(packagePath(top), { recursive: true }).map((path) => `${top}/${String(path)}`),
    )
    .filter((path) => /^(locales|product-config\/[^/]+\/(wording|content))\/.*\.\w+$/.test(path))
    .filter((path) => !path.endsWith('/terms.json'));
  const notProse = /"[^"\n]*":|\{\{.*?\}\}|\{%.*?%\}/g;
  const otherThings = /car park|child car seats|porth car|seddi car/gi;
  const noun = /(?<!\p{L})(cars?|gar|char|nghar|ceir|geir|cheir)(?!\p{L})/iu;
  const lines = files.flatMap((path) =>
    readFileSync(packagePath(path), 'utf8')
      .split('\n')
      .filter((line) => noun.test(line.replace(notProse, '').replace(otherThings, '')))
      .map((line) => `${path}: ${line}`),
  );
  expect(files).toContain('product-config/uk-motor/content/cy/mail/policy-confirmed.liquid');
  expect(lines).toEqual([]);
});
