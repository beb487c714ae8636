import { valueAt } from '#foundation/data.ts';
import type { ReceivedWebhook } from '#schemas/generated/api.ts';
import {
  htmlTemplate,
  wordsUnder,
  type EndpointState,
  type Visit,
} from '#server/platform/index.ts';

interface Receiver {
  state: EndpointState;
  secret: string;
  isDown: boolean;
  deliveries: ReceivedWebhook[];
}

function stylesFor({ brand }: Visit): string {
  const { colors, fontFamily } = brand.settings.theme;
  return `
* { box-sizing: border-box; }
body { margin: 0; font: 1rem/1.45 ${fontFamily}; color: ${colors.text}; background: ${colors.background}; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; align-items: baseline; padding: 1rem 1.25rem; color: ${colors.onDark}; background: ${colors.dark}; }
header p { flex: 1 1 14rem; }
header a { color: inherit; }
h1, h2, p, pre { margin: 0; }
h1, h2 { font-size: 1.125rem; }
main { display: grid; gap: 1.25rem; align-items: start; max-width: 72rem; margin: auto; padding: 1.25rem; }
section { min-width: 0; background: ${colors.surface}; border: 1px solid ${colors.border}; border-radius: 0.5rem; }
section > div, details > div { display: grid; gap: 0.75rem; padding: 1rem; }
details { border-top: 1px solid ${colors.border}; }
details > div { padding-top: 0; }
summary { padding: 0.75rem 1rem; cursor: pointer; }
summary small { padding-left: 1rem; }
small { display: block; color: ${colors.mutedText}; }
code, pre { font: 0.8125rem/1.5 ui-monospace, monospace; }
pre { padding: 0.75rem; white-space: pre-wrap; background: ${colors.background}; border-radius: 0.375rem; }
form { display: flex; flex-wrap: wrap; gap: 0.5rem; }
button { min-height: 2.75rem; padding: 0 1rem; font: inherit; font-weight: 600; color: inherit; background: none; border: 1px solid ${colors.mutedText}; border-radius: 0.375rem; cursor: pointer; }
@media (min-width: 768px) { main { grid-template-columns: 20rem 1fr; } }`;
}

const page = htmlTemplate(`<!doctype html>
<html lang="{{ language }}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ say.title }}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/fonts.css">
<style>{{ styles | raw }}</style>
<header><h1>{{ say.title }}</h1><p>{{ say.about }}</p><a href="/sandbox/receiver">{{ say.refresh }}</a></header>
<main>
<section><div><h2>{% if isDown %}{{ say.down }}{% else %}{{ say.up }}{% endif %}</h2>
{% if isFailing %}<p>{{ say.failing }}</p>{% endif %}
<form method="post">
{% if isDown %}<button name="fault" value="none">{{ say.bringBack }}</button>{% else %}<button name="fault" value="down">{{ say.takeDown }}</button>{% endif %}
{% if isFailing %}<button>{{ say.tryNow }}</button>{% endif %}</form>
<p><small>{{ say.secret }}</small><code>{{ secret }}</code></p></div></section>
<section><div><h2>{{ say.deliveries }}</h2>{% unless deliveries.first %}<p>{{ say['empty'] }}</p>{% endunless %}</div>
{% for one in deliveries %}<details{% if forloop.first %} open{% endif %}>
<summary><strong>{{ one.type | default: say.unknown }}</strong> {{ one.policyNumber }}
<small>{{ one.time }} · {% if one.verified %}{{ say.verified }}{% else %}<strong>{{ say.forged }}</strong>{% endif %}</small></summary>
<div><pre>{{ one.headers }}</pre><pre>{{ one.body }}</pre>
{% if one.verified %}<form method="post"><button name="from" value="{{ one.id }}">{{ say.replay }}</button></form>{% endif %}</div></details>
{% endfor %}</section>
</main>
</html>`);

function shown({ headers, body, verified }: ReceivedWebhook): object {
  const event: unknown = verified ? JSON.parse(body || '{}') : undefined;
  return {
    verified,
    id: headers['webhook-id'],
    type: valueAt(event, ['type']),
    policyNumber: valueAt(event, ['data', 'policyNumber']),
    headers: Object.entries(headers)
      .map((header) => header.join(': '))
      .join('\n'),
    body: verified ? JSON.stringify(event, null, 2) : body,
  };
}

export function receiverPage(visit: Visit, { state, deliveries, ...receiver }: Receiver): string {
  const { locale, timeZone } = visit.brand.settings.formats;
  const timeOf = (instant: Date | string): string =>
    new Date(instant).toLocaleString(locale, { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  const { waiting, lastFault, nextTryAt } = state;
  const values = { waiting, fault: lastFault ?? '', when: timeOf(nextTryAt ?? visit.now) };
  const latest = deliveries.slice(-100).toReversed();
  return page({
    ...receiver,
    language: visit.language,
    styles: stylesFor(visit),
    say: wordsUnder(visit, 'receiver', values),
    isFailing: lastFault !== null && waiting > 0,
    deliveries: latest.map((one) => ({ ...shown(one), time: timeOf(one.receivedAt) })),
  });
}
