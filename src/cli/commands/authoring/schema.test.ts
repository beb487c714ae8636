import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { loadWithExamples } from '#authoring/examples/load-with-examples.ts';
import { answersSchema } from '#authoring/json-schema/answers-schema.ts';
import { generatePopulation } from '#authoring/population/generate.ts';
import { surveyOf } from '#authoring/population/survey.ts';
import { packagePath } from '#config/package-root.ts';
import { openProduct } from '#domain/product.ts';
import { quoteExample } from '#domain/proposal/changes/example.ts';
import { coverform } from '#tests/support/running/authoring-commands.ts';
import standard from '../../../../product-config/halden/examples/standard.json';

const compile = (schema: object) =>
  new Ajv({ strictTypes: false, strictRequired: false, multipleOfPrecision: 6 }).compile(schema);

test('plain Ajv holds a partner to the bounds, options and conditions', async () => {
  const accepts = compile(JSON.parse((await coverform('schema')).stdout));
  const withAnswers = (id: string, changes: object) =>
    accepts(
      JSON.parse(
        JSON.stringify({ ...standard.answers, [id]: { ...standard.answers[id], ...changes } }),
      ),
    );
  expect(withAnswers('your-car', {})).toBe(true);
  expect(withAnswers('your-car', { annualMileage: -1 })).toBe(false);
  expect(withAnswers('your-car', { purchaseType: 'Stolen' })).toBe(false);
  expect(withAnswers('your-car', { colour: 'red' })).toBe(false);
  expect(withAnswers('about-you', { occupation: undefined })).toBe(false);
  expect(withAnswers('about-you', { hasClaims: true })).toBe(false);
  expect(withAnswers('your-cover', { noClaimsDiscount: 0 })).toBe(false);
  expect(withAnswers('your-cover', { noClaimsDiscount: 0, noClaimsDiscountType: undefined })).toBe(
    true,
  );
});

test('every shipped product accepts the customers that its engine accepts', async () => {
  const { configuration } = await loadWithExamples(packagePath('product-config'));
  for (const product of configuration!.brands.flatMap(({ products }) =>
    [...products.values()].map(openProduct),
  )) {
    const accepts = compile(answersSchema(product));
    const valid = generatePopulation(surveyOf(product, '2027-03-22'), 20, 'schema').filter(
      (customer) => quoteExample(product, customer, String).result.errors.length === 0,
    );
    expect(valid.length).toBeGreaterThanOrEqual(18);
    expect(valid.flatMap(({ answers }) => (accepts(answers) ? [] : accepts.errors))).toEqual([]);
  }
});

test('a mistyped brand is named', async () => {
  const { code, stderr } = await coverform('schema', '--brand', 'haldon');
  expect(stderr).toContain('Did you mean "halden"?');
  expect(code).toBe(2);
});
