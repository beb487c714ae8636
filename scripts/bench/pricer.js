// Our side of `rate-tables`. It is built as the server is, and takes the steps that a quote's price does.
import { loadConfiguration, formatFindings } from '#config/load.ts';
import { environmentOf, openProduct, visitor } from '#domain/product.ts';
import { perPayment, workLines } from '#domain/rating/price.ts';
import { evaluate } from '#renderer/engine/index.ts';

/** Gives a way to price a customer's answers, in pence for the whole term. */
export async function ourPricer(folder, { brand, scheme, today }) {
  const { configuration, findings } = await loadConfiguration(folder);
  if (!configuration) throw new Error(formatFindings(findings));
  const { products } = configuration.brands.find(({ id }) => id === brand);
  const product = openProduct(products.get(scheme));
  const { tariff } = product.definition;
  return (answers) => {
    const evaluation = evaluate(environmentOf(product, { today, viewer: visitor }), answers);
    const [{ id, price }] = workLines(evaluation, tariff);
    return perPayment(id, price, 1, tariff).totalPremium;
  };
}
