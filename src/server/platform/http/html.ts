// The server's own pages are Liquid templates. Every value is escaped unless it is marked `raw`.
import escapeHtml from 'escape-html';
import { Drop, Liquid } from 'liquidjs';
import type { Translate } from '#renderer/engine/index.ts';
import type { Visit } from './visit.ts';

const liquid = new Liquid({
  outputEscape: (value) => escapeHtml(String(value ?? '')),
  strictFilters: true,
  jsTruthy: true,
});

export function htmlTemplate(source: string): (data: object) => string {
  const parsed = liquid.parse(source);
  return (data) => String(liquid.renderSync(parsed, data));
}

/** The wording under one key, for a template: `{{ say.back }}` or `{{ say['email.title'] }}`. */
export function wordsUnder(
  { translate }: Pick<Visit, 'translate'>,
  prefix: string,
  values: Parameters<Translate>[1] = {},
): Drop {
  return new (class extends Drop {
    override liquidMethodMissing = (key: string | number): string =>
      translate(`${prefix}.${key}`, values);
  })();
}
