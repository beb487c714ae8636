// The frame of a provider's hosted page. It is not in the brand's theme, as a real one would not be.
import type { FastifyReply } from 'fastify';
import type { SandboxSample } from '#schemas/generated/api.ts';
import type { Visit } from '#server/platform/index.ts';
import styles from './hosted.css?raw';
import { markup, type Markup } from './markup.ts';

export interface HostedPage {
  title: string;
  amount?: string;
  description?: string;
  backUrl?: string;
  action: Markup;
  samples?: { title: string; hint: string; values: readonly SandboxSample[] };
}

/** What is wrong with a form: a field's name, and a key of the wording. */
export interface FormFault {
  field: string;
  message: string;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  isNumeric?: boolean;
}

// Autofill is off so that a browser does not offer a real card or account.
export function textField({ name, label, value, isNumeric }: Field, fault?: FormFault): Markup {
  return markup`<div><label for="${name}">${label}</label>
<input id="${name}" name="${name}" value="${value}" autocomplete="off" spellcheck="false"
${isNumeric && markup`inputmode="numeric"`}
${fault?.field === name && markup`aria-invalid="true" aria-describedby="fault" autofocus`}></div>`;
}

export function faultMessage({ translate }: Visit, fault?: FormFault): Markup | undefined {
  return fault && markup`<p id="fault" role="alert">${translate(fault.message)}</p>`;
}

/** In place of a form. `key` has a title and a text under it in the wording. */
export function notice({ translate }: Visit, key: string): Markup {
  return markup`<h2>${translate(`${key}.title`)}</h2><p>${translate(`${key}.text`)}</p>`;
}

function sampleTable({ translate }: Visit, samples: NonNullable<HostedPage['samples']>): Markup {
  const rows = samples.values.map(
    ({ value, note }) =>
      markup`<tr><th scope="row">${value}</th><td>${translate(`sandbox.samples.${note}`)}</td></tr>`,
  );
  return markup`<aside><div><h2>${samples.title}</h2><p>${samples.hint}</p><table>${rows}</table></div></aside>`;
}

export function sendPage(reply: FastifyReply, page: HostedPage): FastifyReply {
  const { visit } = reply.request;
  const { translate, language } = visit;
  const { title, amount, description, backUrl, action, samples } = page;
  const { html } = markup`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${translate('simulator.title', { title })}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/fonts.css">
<style>${{ html: styles }}</style>
<header><strong>${translate('simulator.name')}</strong> ${translate('simulator.warning')}</header>
<main>
<section><div>
${backUrl && markup`<a class="back" href="${backUrl}">${translate('simulator.back')}</a>`}
<h1>${title}</h1>
${amount && markup`<p class="amount">${amount}</p>`}
${description && markup`<p>${description}</p>`}
</div></section>
<section class="action"><div>${action}</div></section>
${samples && sampleTable(visit, samples)}
</main>
</html>`;
  return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(html);
}

export function sendMissingPage(reply: FastifyReply): FastifyReply {
  const { visit } = reply.request;
  return sendPage(reply.code(404), {
    title: visit.translate('simulator.missing.heading'),
    backUrl: '/',
    action: notice(visit, 'simulator.missing'),
  });
}
