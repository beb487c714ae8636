import { escapeHtml } from '#server/platform/index.ts';

/** Text that is HTML already. */
export interface Markup {
  html: string;
}

type Part = string | Markup | Markup[] | undefined | false;

function write(part: Part): string {
  if (!part) return '';
  if (typeof part === 'string') return escapeHtml(part);
  return Array.isArray(part) ? part.map(write).join('') : part.html;
}

/** A template whose values are all escaped, unless they came from here. */
export function markup(texts: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: texts.map((text, index) => text + write(parts[index])).join('') };
}
