// The one Liquid engine, for mail and documents.
import { Liquid } from 'liquidjs';
import { formatDate, formatPence, formatPounds } from '#renderer/engine/format.ts';
import type { Formats } from '#schemas/generated/config.ts';

export interface TemplateOptions {
  /** All that `render` and `layout` can reach, by path within content/<language>/. */
  files: Record<string, string>;
  formats: Formats;
  /** In HTML every value is escaped. */
  output: 'html' | 'text';
}

/** `data` is seen by every file that the source renders. A name that it lacks is an error. */
export function renderTemplate(
  source: string,
  data: object,
  { files, formats, output }: TemplateOptions,
): string {
  const liquid = new Liquid({
    templates: files,
    extname: '.liquid',
    relativeReference: false,
    strictFilters: true,
    strictVariables: true,
    lenientIf: true,
    locale: formats.locale,
    timezoneOffset: formats.timeZone,
    ...(output === 'html' && { outputEscape: 'escape' }),
  });
  liquid.registerFilter('pence', (amount: number) => formatPence(amount, formats));
  liquid.registerFilter('pounds', (amount: number) => formatPounds(amount, formats));
  liquid.registerFilter('day', (date: string) => formatDate(date, formats));
  return String(liquid.parseAndRenderSync(source, {}, { globals: data }));
}
