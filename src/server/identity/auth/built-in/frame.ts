import type { Theme } from '#schemas/generated/config.ts';
import { brandImages, htmlTemplate, type Visit } from '#server/platform/index.ts';

function stylesOf({ colors, fontFamily, radius, uppercaseButtons }: Theme): string {
  return `
* { box-sizing: border-box; }
body { display: flex; flex-direction: column; min-height: 100dvh; margin: 0; font: 1rem/1.5 ${fontFamily}; color: ${colors.text}; background: ${colors.background}; }
header { padding: 1.5rem 1rem 5.5rem; text-align: center; background: ${colors.dark}; }
header img { height: 1.75rem; vertical-align: middle; }
header :focus-visible { outline-color: ${colors.onDark}; }
main { width: min(100% - 2rem, 464px); margin: -4rem auto 0; padding: 1.75rem 1.25rem; border: 1px solid ${colors.border}; border-radius: ${radius * 1.5}px; background: ${colors.surface}; box-shadow: 0 12px 32px -16px ${colors.dark}40; overflow-wrap: anywhere; }
footer { padding: 1.5rem 1rem; text-align: center; font-size: 0.875rem; color: ${colors.mutedText}; }
footer a { white-space: nowrap; }
h1 { margin: 0 0 0.5rem; font-size: 1.75rem; font-weight: 600; line-height: 1.2; letter-spacing: -0.015em; }
p { margin: 0 0 1.5rem; color: ${colors.mutedText}; }
strong { font-weight: 600; color: ${colors.text}; }
a, .link { color: ${colors.primary}; text-decoration: underline; text-underline-offset: 0.2em; }
:focus-visible { outline: 3px solid ${colors.focus}; outline-offset: 2px; }
label { display: block; margin-bottom: 0.5rem; font-weight: 600; }
input { width: 100%; height: 3rem; padding: 0 0.875rem; border: 1px solid ${colors.inputBorder}; border-radius: ${radius}px; font: inherit; color: inherit; background: ${colors.surface}; }
input:focus-visible { outline-width: 2px; outline-offset: -1px; }
input[aria-invalid] { border: 2px solid ${colors.error}; outline-color: ${colors.error}; }
#code { height: 3.5rem; font-size: 1.625rem; font-weight: 600; font-variant-numeric: tabular-nums; letter-spacing: 0.35em; text-align: center; }
.fault { margin: 0.5rem 0 0; font-size: 0.9375rem; font-weight: 500; color: ${colors.error}; }
.button { display: block; width: 100%; margin-top: 1.25rem; padding: 0.75rem 1rem; border: 0; border-radius: ${radius}px; font: inherit; font-weight: 600; text-align: center; text-decoration: none; color: ${colors.onPrimary}; background: ${colors.primary}; cursor: pointer; ${uppercaseButtons ? 'font-size: 0.875rem; line-height: 1.5rem; letter-spacing: 0.06em; text-transform: uppercase;' : ''} }
.button:hover { filter: brightness(0.88); }
.others { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.5rem; margin-top: 1rem; font-size: 0.9375rem; }
.others a, .link { padding: 0.625rem 0; border: 0; font: inherit; background: none; cursor: pointer; }
.note { margin: 0 0 1.25rem; padding: 0.75rem 1rem; border-radius: ${radius}px; font-size: 0.9375rem; color: ${colors.text}; background: ${colors.background}; }
.note:last-child { margin: 1rem 0 0; }
@media (min-width: 768px) {
  header { padding: clamp(2rem, 10vh, 6rem) 1rem 9rem; }
  header img { height: 2.25rem; }
  main { margin-top: -6.5rem; padding: 2.5rem; }
}`;
}

const frame = htmlTemplate(`<!doctype html>
<html lang="{{ language }}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ title }} | {{ name }}</title>
<link rel="icon" href="{{ icon }}">
<link rel="stylesheet" href="/fonts.css">
<style>{{ styles | raw }}</style>
<header><a href="/"><img src="{{ logo }}" alt="{{ name }}"></a></header>
<main><h1>{{ title }}</h1>{{ body | raw }}</main>
<footer>{{ help }} <a href="tel:{{ digits }}">{{ phone }}</a>{% if caveat %}<br>{{ caveat }}{% endif %}</footer>
</html>`);

/** A page of the provider, in the brand's theme. It needs no script. `body` is HTML. */
export function framed({ brand, language, translate }: Visit, title: string, body: string): string {
  const { name, theme, support, machineTranslated } = brand.settings;
  return frame({
    ...brandImages(theme),
    language,
    name,
    title,
    body,
    styles: stylesOf(theme),
    help: translate('provider.help'),
    phone: support.phone,
    digits: support.phone.replace(/[^\d+]/g, ''),
    caveat: machineTranslated?.includes(language) && translate('language.machineTranslated'),
  });
}
