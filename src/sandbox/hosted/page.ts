// The frame of a provider's hosted page. It is not in the brand's theme, as a real one would not be.
import type { FastifyReply } from 'fastify';
import type { SandboxSample } from '#schemas/generated/api.ts';
import { htmlTemplate, wordsUnder, type Visit } from '#server/platform/index.ts';
import styles from './hosted.css?raw';

export interface HostedPage {
  title: string;
  amount?: string;
  description?: string;
  backUrl?: string;
  /** HTML, from a template. */
  action: string;
  samples?: { title: string; hint: string; values: readonly SandboxSample[] };
}

/** What is wrong with a form: a field's name, and a key of the wording. */
export interface FormFault {
  field: string;
  message: string;
}

// Autofill is off so that a browser does not offer a real card or account.
const fieldTemplate = htmlTemplate(`<div><label for="{{ name }}">{{ say[name] }}</label>
<input id="{{ name }}" name="{{ name }}" value="{{ value }}" autocomplete="off" spellcheck="false"
{% if name != 'name' %}inputmode="numeric"{% endif %}
{% if fault.field == name %}aria-invalid="true" aria-describedby="fault" autofocus{% endif %}></div>`);

const faultTemplate = htmlTemplate('<p id="fault" role="alert">{{ message }}</p>');
const noticeTemplate = htmlTemplate('<h2>{{ say.title }}</h2><p>{{ say.text }}</p>');

/** For a form's template: the wording under `key` as `say`, and the HTML of its `fields` and its `alert`. */
export function formParts(
  visit: Visit,
  key: string,
  values: Record<string, string | null>,
  fault?: FormFault,
): object {
  const say = wordsUnder(visit, key);
  const fields = Object.entries(values).map(([name, value]) => [
    name,
    fieldTemplate({ say, name, value, fault }),
  ]);
  const alert = fault && faultTemplate({ message: visit.translate(fault.message) });
  return { say, fields: Object.fromEntries(fields), alert };
}

/** In place of a form. `key` has a title and a text under it in the wording. */
export function notice(visit: Visit, key: string): string {
  return noticeTemplate({ say: wordsUnder(visit, key) });
}

const frame = htmlTemplate(`<!doctype html>
<html lang="{{ language }}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ say.title }}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/fonts.css">
<style>{{ styles | raw }}</style>
<header><strong>{{ say.name }}</strong> {{ say.warning }}</header>
<main>
<section><div>
{% if backUrl %}<a class="back" href="{{ backUrl }}">{{ say.back }}</a>{% endif %}
<h1>{{ title }}</h1>
{% if amount %}<p class="amount">{{ amount }}</p>{% endif %}
{% if description %}<p>{{ description }}</p>{% endif %}
</div></section>
<section class="action"><div>{{ action | raw }}</div></section>
{% if samples %}<aside><div><h2>{{ samples.title }}</h2><p>{{ samples.hint }}</p><table>
{% for sample in samples.values %}<tr><th scope="row">{{ sample.value }}</th><td>{{ notes[sample.note] }}</td></tr>{% endfor %}
</table></div></aside>{% endif %}
</main>
</html>`);

export function sendPage(reply: FastifyReply, page: HostedPage): FastifyReply {
  const { visit } = reply.request;
  const say = wordsUnder(visit, 'simulator', { title: page.title });
  const notes = wordsUnder(visit, 'sandbox.samples');
  const html = frame({ ...page, language: visit.language, styles, say, notes });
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
