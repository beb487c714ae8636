import { readFileSync } from 'node:fs';
import { exampleRunner } from '#authoring/examples/run-example.ts';
import { loadConfiguration } from '#config/load.ts';
import { trialBrand } from './deep-faults.ts';

const standard = JSON.parse(readFileSync('product-config/halden/examples/standard.json', 'utf8'));

/** The files of a brand whose price is £1,000 a month before this step. */
export const pricedBy = (step: object) => ({
  'product.json': { tariff: 'trial' },
  'tariffs/trial.json': {
    taxPercent: 12,
    lines: [
      { id: 'main', base: 1_200_000, factors: [{ id: 'trial', ...step }] },
      ...['legal_expenses', 'ncb_protection', 'excess_assist'].map((id) => ({ id, base: 1200 })),
    ],
  },
});

/**
 * Loads a brand, and prices a 38-year-old accountant in M1 1AE, who commutes 8,000 miles in a car of
 * group 25. `change` alters those answers.
 */
export async function quoteWith(files: Record<string, string | object>, change = (_answers) => {}) {
  const { root, at } = trialBrand(files);
  const { configuration, findings } = await loadConfiguration(root);
  const example = { ...structuredClone(standard), brand: 'trial' };
  example.answers['your-car'].vehicle.specification.vehicleCode = 'V1';
  Object.assign(example.answers['your-car'], {
    steering: 'RHD',
    estimatedValue: 20_000,
    numberOfSeats: 5,
  });
  change(example.answers);
  const outcome = configuration && exampleRunner(configuration)(example);
  const result = outcome && 'result' in outcome ? outcome.result : undefined;
  return { at, findings, price: result?.premium?.totalPremium ?? result?.status };
}
