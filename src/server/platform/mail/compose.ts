import { randomUUID } from 'node:crypto';
import { renderTemplate, type TemplateOptions } from '#config/templates/liquid.ts';
import { mailPath, type MailTemplate } from '#config/templates/paths.ts';
import { formatsIn } from '#domain/language-formats.ts';
import { wordsOf } from '#domain/product.ts';
import type { Mail } from '#providers/mail/mailer.ts';
import type { Visit } from '../http/visit.ts';
import { withShipped } from './shipped.ts';

export interface MailRequest {
  to: string;
  /** The name of a file in content/<language>/mail/, without `.liquid`. */
  template: MailTemplate;
  data: object;
}

export type MailVisit = Pick<Visit, 'brand' | 'language' | 'origin'>;

function contentOf({ brand, language }: MailVisit): Record<string, string> {
  // Every scheme of a brand carries the same content.
  const [product] = brand.products.values();
  return product ? wordsOf(product, language).content : {};
}

function paragraphsOf(text: string): string[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}

/** Values are escaped by now, so a paragraph that opens with a tag is the author's own markup. */
function toHtml(paragraph: string): string {
  if (paragraph.startsWith('<')) return paragraph;
  return `<p style="margin:0 0 16px">${paragraph.replaceAll('\n', '<br>')}</p>`;
}

/** A template is a subject line and then paragraphs, written once for both plain text and HTML. */
export function composeMail(visit: MailVisit, { to, template, data }: MailRequest): Mail {
  const { brand, language, origin } = visit;
  const { name, support, theme, mail } = brand.settings;
  const formats = formatsIn(brand.settings.formats, language);
  const files = withShipped(contentOf(visit), language, template);
  const path = mailPath(template);
  const [, subjectLine, body] = /^Subject:(.+)([^]*)$/.exec(files[path] ?? '') ?? [];
  if (subjectLine === undefined || body === undefined) {
    throw new Error(`${brand.id} needs content/${language}/${path}, starting with "Subject:".`);
  }

  const render = (source: string, output: TemplateOptions['output'], more = {}): string => {
    const given = { brand: { name, support, theme }, language, origin, html: output === 'html' };
    return renderTemplate(source, { ...data, ...given, ...more }, { files, formats, output });
  };
  const subject = render(subjectLine, 'text').replace(/\s+/g, ' ').trim();
  const inFrame = (output: TemplateOptions['output'], content: string): string =>
    render("{% render 'mail/parts/frame' %}", output, { subject, content }).trim();

  const address = mail?.from ?? support.email;
  return {
    messageId: `<${randomUUID()}@${address.split('@').at(-1)}>`,
    from: { name, address },
    replyTo: support.email,
    to,
    subject,
    text: inFrame('text', paragraphsOf(render(body, 'text')).join('\n\n')),
    html: inFrame('html', paragraphsOf(render(body, 'html')).map(toHtml).join('\n')),
  };
}
