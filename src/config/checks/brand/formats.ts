import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { nearest, notA } from '../../suggest.ts';
import { eachBrand } from '../check.ts';

/** Intl throws on a name that it cannot read. */
function succeeds(attempt: () => unknown): boolean {
  try {
    return Boolean(attempt());
  } catch {
    return false;
  }
}

export const formats = eachBrand(({ settings }) => {
  if (!settings.formats) return [];
  const { formats: stated } = settings;
  const { timeZone, locale, currency } = stated;
  const faults: [key: string, message: string][] = [];
  if (!succeeds(() => new Intl.DateTimeFormat('en', { timeZone }))) {
    const guess = nearest(timeZone, Intl.supportedValuesOf('timeZone'));
    const what = guess ? 'a time zone' : 'a time zone, such as "Europe/London"';
    faults.push(['timeZone', notA(timeZone, what, guess ? [guess] : [])]);
  }
  if (!succeeds(() => Intl.DateTimeFormat.supportedLocalesOf(locale).length)) {
    faults.push(['locale', notA(locale, 'a locale, such as "en-GB"', [])]);
  }
  if (!Intl.supportedValuesOf('currency').includes(currency)) {
    faults.push(['currency', notA(currency, 'a currency, such as "GBP"', [])]);
  }
  return faults.map(([key, message]) =>
    errorAt(positionOf(stated, key), 'invalid-format', message),
  );
});
