// The one Liquid engine, for mail and documents.
import { Liquid, type Template } from 'liquidjs';
import { formatDate, formatPence, formatPounds } from '#foundation/format.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import { dateAt, wallTimeAt } from '#foundation/zone.ts';
import type { Formats } from '#schemas/generated/config.ts';

export interface TemplateOptions {
  /** All that `render` and `layout` can reach, by path within content/<language>/. */
  files: Record<string, string>;
  formats: Formats;
  /** In HTML every value is escaped. */
  output: 'html' | 'text';
  /** A name that the data lacks prints nothing. Otherwise it is an error. */
  lenient?: boolean;
}

function unlessAbsent<Value>(format: (value: Value) => string): (value?: Value | null) => string {
  return (value) => (value === undefined || value === null ? '' : format(value));
}

export function openLiquid({ files, formats, output, lenient }: TemplateOptions): Liquid {
  const { locale, timeZone } = formats;
  const liquid = new Liquid({
    templates: files,
    extname: '.liquid',
    relativeReference: false,
    cache: true,
    strictFilters: true,
    strictVariables: !lenient,
    lenientIf: true,
    locale,
    timezoneOffset: timeZone,
    ...(output === 'html' && { outputEscape: 'escape' }),
  });
  const localDate = (when: string): string =>
    when.includes('T') ? dateAt(new Date(when), timeZone) : when;
  const filters = {
    pence: unlessAbsent((amount: number) => formatPence(amount, formats)),
    pounds: unlessAbsent((amount: number) => formatPounds(amount, formats)),
    day: unlessAbsent((when: string) => formatDate(localDate(when), formats)),
    time: unlessAbsent((instant: string) => wallTimeAt(new Date(instant), timeZone).time),
  };
  for (const [name, filter] of Object.entries(filters)) liquid.registerFilter(name, filter);
  return liquid;
}

const enginesOf = onceFor((_files: TemplateOptions['files']) => new Map<string, Liquid>());

/** An engine keeps the files that it has parsed, so the same files get the same engine. */
function engineFor(options: TemplateOptions): Liquid {
  const { files, ...settings } = options;
  return kept(enginesOf(files), JSON.stringify(settings), () => openLiquid(options));
}

const parsedBy = onceFor((_engine: Liquid) => new Map<string, Template[]>());

/** `source` is an author's text, so it is parsed once. `data` is seen by every file that it renders. */
export function renderTemplate(source: string, data: object, options: TemplateOptions): string {
  const engine = engineFor(options);
  const parsed = kept(parsedBy(engine), source, () => engine.parse(source));
  return String(engine.renderSync(parsed, {}, { globals: data }));
}

/** Renders one of the files, by its path. A fault then says which file it is in. */
export function renderFile(path: string, data: object, options: TemplateOptions): string {
  const name = path.replace(/\.liquid$/, '');
  return String(engineFor(options).renderFileSync(name, {}, { globals: data }));
}
