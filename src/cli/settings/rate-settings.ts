import { defaultRates, type Rates } from '#server/platform/index.ts';

/** Reads `sessions=2000,addresses=500` over the defaults. */
export function readRates(text = ''): { rates: Rates; problems: string[] } {
  const rates = { ...defaultRates };
  const problems: string[] = [];
  for (const entry of text.split(/[\s,]+/).filter(Boolean)) {
    const [, name = '', perHour] = /^(\w+)=([1-9]\d{0,8})$/.exec(entry) ?? [];
    if (Object.hasOwn(rates, name)) {
      Object.assign(rates, { [name]: Number(perHour) });
    } else {
      const names = Object.keys(rates).join(', ');
      problems.push(`COVERFORM_RATES has "${entry}": use NAME=NUMBER, with a name from ${names}.`);
    }
  }
  return { rates, problems };
}
