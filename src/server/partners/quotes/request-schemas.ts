// The routes are the same for every brand. What a partner sends for a quote is not.
import type { Product } from '#domain/product.ts';
import { isRecord, valueAt, withValueAt } from '#foundation/data.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import type { Visit } from '#server/platform/index.ts';

type Schema = Record<string, unknown>;

/** A new customer's answers to a product, as JSON Schema. */
export type AnswersSchema = (product: Product, language: string) => Schema;

const schemasOf = onceFor((_product: Product) => new Map<string, Schema>());

/** The OpenAPI document, with a schema of the request for each product that the brand has on sale. */
export function withQuoteRequests(
  document: object,
  { brand, origin, language }: Visit,
  answersSchema: AnswersSchema,
): unknown {
  const requests = [...brand.products]
    .filter(([, product]) => !product.definition.settings.disabled)
    .map(([schemeCode, product]): [string, Schema] => {
      const whole = kept(schemasOf(product), language, () => answersSchema(product, language));
      const { $schema: _dialect, definitions, ...answers } = whole;
      const request = {
        // With an id, its references mean the same in the document and out of it.
        $id: `${origin}/api/partner/quotes/${schemeCode}/request`,
        type: 'object',
        additionalProperties: false,
        required: ['schemeCode', 'answers'],
        properties: { schemeCode: { const: schemeCode }, answers },
        definitions,
      };
      return [`PartnerQuoteRequest.${schemeCode}`, request];
    });
  const oneOf = requests.map(([name]) => ({ $ref: `#/components/schemas/${name}` }));
  const keys = ['components', 'schemas'];
  const shared = valueAt(document, keys);
  if (!isRecord(shared) || oneOf.length === 0) return document;
  return withValueAt(document, keys, {
    ...shared,
    ...Object.fromEntries(requests),
    PartnerQuoteRequest: withValueAt(shared.PartnerQuoteRequest, ['oneOf'], oneOf),
  });
}
