// The same tariff as a graph for the ZEN engine: a decision table for each factor, then one product.
import { ZenDecisionContent, ZenEngine } from '@gorules/zen-engine';

const testOf = (key) => (Array.isArray(key) ? `[${key.join('..')}]` : JSON.stringify(key));

const tableNode = ({ name, rows }) => ({
  id: name,
  name,
  type: 'decisionTableNode',
  content: {
    hitPolicy: 'first',
    inputs: [{ id: 'key', name, field: name }],
    outputs: [{ id: 'factor', name, field: `${name}Factor` }],
    rules: rows.map(({ key, factor }, at) => ({ _id: String(at), key: testOf(key), factor })),
  },
});

/** Gives a way to price a customer's keys. The decision is compiled and made once. */
export function zenPricer(base, tables) {
  const value = `round(${[base, ...tables.map(({ name }) => `${name}Factor`)].join(' * ')})`;
  const expressions = [{ id: 'price', key: 'price', value }];
  const nodes = [
    { id: 'request', name: 'request', type: 'inputNode' },
    ...tables.map(tableNode),
    { id: 'product', name: 'product', type: 'expressionNode', content: { expressions } },
    { id: 'response', name: 'response', type: 'outputNode' },
  ];
  const edges = [
    ...tables.flatMap(({ name }) => [
      ['request', name],
      [name, 'product'],
    ]),
    ['product', 'response'],
  ].map(([sourceId, targetId]) => ({ id: `${sourceId}-${targetId}`, sourceId, targetId }));
  const decision = new ZenEngine().createDecision(new ZenDecisionContent({ nodes, edges }));
  return async (keys) => (await decision.evaluate(keys)).result.price;
}
