/** Edits that put halden on £600 a year times these factors, with each add-on at £37.20 a year. */
export function flatTariff(factors: object[] = [], product: object = {}) {
  const addOns = ['legal_expenses', 'ncb_protection', 'excess_assist'].map((id) => ({
    id,
    base: 3720,
  }));
  return {
    'halden/tariffs/flat.json': {
      taxPercent: 12,
      lines: [{ id: 'main', base: 60_000, factors }, ...addOns] as any[],
    },
    'halden/products/subscription.json': (settings) =>
      Object.assign(settings, { tariff: 'flat', ...product }),
  };
}
