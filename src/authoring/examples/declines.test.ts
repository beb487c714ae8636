import { expect, test } from 'vitest';
import { loadConfiguration } from '#config/load.ts';
import { openProduct, visitor } from '#domain/product.ts';
import { quoteExample } from '#domain/proposal/changes/example.ts';
import { viewProposal } from '#domain/proposal/views/proposal-view.ts';
import { expectOnly } from '#tests/config/plant-faults.ts';
import { scratchConfiguration } from '#tests/config/scratch-configuration.ts';

function declining(id) {
  const folder = scratchConfiguration();
  const at = folder.write(
    'trial/underwriting.json',
    `{ "declines": [{ "id": »"${id}", "when": { "input": "annualMileage", "above": 90000 } }] }`,
  );
  folder.write('trial/wording/en/product.json', {
    declines: { [id]: 'Not over {{above}} miles.' },
  });
  return { folder, at };
}

async function quoting(answersOf) {
  const { folder } = declining('courier');
  const { configuration } = await loadConfiguration(folder.root);
  const product = openProduct(configuration!.brands[1].products.get('subscription')!);
  const example = JSON.parse(folder.read('halden/examples/standard.json'));
  const { result, state } = quoteExample(
    product,
    { ...example, answers: answersOf(example.answers) },
    String,
  );
  const reader = { today: example.today, viewer: visitor, translate: String };
  return { result, proposal: viewProposal(product, state, reader) };
}

const miles = (answers, annualMileage) => ({
  'your-car': { ...answers['your-car'], annualMileage },
});

test('a decline is the only reason given, although a referral holds too', async () => {
  const { result, proposal } = await quoting((all) => ({ ...all, ...miles(all, 90001) }));
  expect(result).toMatchObject({ status: 'DECLINED', premium: null });
  expect(proposal).toMatchObject({
    status: 'REFERRAL',
    quote: {
      declined: true,
      referralReasons: [{ code: 'courier', message: 'Not over 90000 miles.' }],
      referredAnswers: [{ code: 'courier', path: 'your-car.annualMileage' }],
    },
  });
});

test('a referral alone is not a decline', async () => {
  const { result, proposal } = await quoting((all) => ({ ...all, ...miles(all, 90000) }));
  expect(result).toMatchObject({ status: 'REFERRAL', referralReasons: [{ code: 'mileage' }] });
  expect(proposal.quote.declined).toBeUndefined();
});

test('a decline is foreseen once its section is complete', async () => {
  const { proposal } = await quoting((all) => miles(all, 90001));
  expect(proposal).toMatchObject({ status: 'INSUFFICIENT_ACCURACY', quote: { declined: true } });
});

test('one id cannot both refer and decline', async () => {
  const { folder, at } = declining('mileage');
  await expectOnly(folder, { ...at, rule: 'duplicate-name' });
});
