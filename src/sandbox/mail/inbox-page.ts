import { htmlTemplate, wordsUnder, type Visit } from '#server/platform/index.ts';
import type { ReceivedMail } from './simulator.ts';

function stylesFor({ brand }: Visit): string {
  const { colors, fontFamily } = brand.settings.theme;
  return `
* { box-sizing: border-box; }
body { display: flex; flex-direction: column; min-height: 100dvh; margin: 0; font: 1rem/1.45 ${fontFamily}; color: ${colors.text}; background: ${colors.background}; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; align-items: baseline; padding: 1rem 1.25rem; color: ${colors.onDark}; background: ${colors.dark}; }
header p { flex: 1 1 14rem; }
header a { color: inherit; }
h1, h2, p { margin: 0; }
h1, h2 { font-size: 1.125rem; }
main { display: grid; flex: 1; grid-template: auto 1fr / minmax(0, 1fr); }
main > p { padding: 3rem 1.25rem; text-align: center; grid-column: 1 / -1; }
nav { max-height: 11rem; overflow: auto; background: ${colors.surface}; border: solid ${colors.border}; border-width: 0 1px 1px 0; }
nav a { display: block; padding: 0.75rem 1.25rem; color: inherit; text-decoration: none; border-bottom: 1px solid ${colors.border}; }
nav a:hover, nav [aria-current] { background: ${colors.background}; }
nav [aria-current] { box-shadow: inset 3px 0 ${colors.primary}; }
small { display: block; color: ${colors.mutedText}; }
article { display: flex; flex-direction: column; }
article > div { padding: 1rem 1.25rem; border-bottom: 1px solid ${colors.border}; }
iframe { flex: 1; width: 100%; min-height: 32rem; border: 0; }
@media (min-width: 768px) { main { grid-template: 1fr / 22rem 1fr; } nav { max-height: calc(100dvh - 3.75rem); } }`;
}

const page = htmlTemplate(`<!doctype html>
<html lang="{{ language }}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ say.title }}</title>
<link rel="stylesheet" href="/fonts.css">
<style>{{ styles | raw }}</style>
<header><h1>{{ say.title }}</h1><p>{{ say.about }}</p><a href="/sandbox/mail">{{ say.refresh }}</a></header>
<main>{% if open %}<nav aria-label="{{ say.messages }}">{% for mail in mails %}
<a href="?open={{ mail.id }}"{% if mail.id == open.id %} aria-current="true"{% endif %}>
<strong>{{ mail.subject }}</strong>
<small>{{ mail.to }} · {{ mail.time }}</small></a>{% endfor %}</nav>
<article><div><h2>{{ open.subject }}</h2><small>{{ say.fromTo }}</small></div>
<iframe title="{{ open.subject }}" src="/sandbox/mail/{{ open.id }}" sandbox="allow-popups allow-popups-to-escape-sandbox"></iframe></article>
{% else %}<p>{{ say['empty'] }}</p>{% endif %}</main>
</html>`);

export function inboxPage(visit: Visit, mails: ReceivedMail[], open?: ReceivedMail): string {
  const { locale, timeZone } = visit.brand.settings.formats;
  const timeOf = ({ receivedAt }: ReceivedMail): string =>
    new Date(receivedAt).toLocaleTimeString(locale, { timeZone, timeStyle: 'short' });
  return page({
    language: visit.language,
    styles: stylesFor(visit),
    say: wordsUnder(visit, 'inbox', open && { from: open.from, to: open.to }),
    mails: mails.map((mail) => ({ ...mail, time: timeOf(mail) })),
    open,
  });
}
