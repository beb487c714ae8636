import type { Brand } from '#config/configuration.ts';
import { htmlTemplate } from '#server/platform/index.ts';

const page = htmlTemplate(`<!doctype html>
<html lang="{{ language }}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ title }}</title>
<link rel="stylesheet" href="/fonts.css">
<style>
body { margin: 0 auto; max-width: 40rem; font: 1rem/1.55 {{ fontFamily | raw }}; color: {{ colors.text }}; background: {{ colors.surface }}; }
main { display: flow-root; }
main > :first-child { margin-top: 0; }
h2 { margin: 1.5rem 0 0.5rem; font-size: 1.0625rem; }
p, ul { margin: 0 0 0.75rem; }
ul { padding-left: 1.25rem; }
li + li { margin-top: 0.25rem; }
li::marker, a { color: {{ colors.primary }}; }
</style>
<main>{{ html | raw }}</main>
</html>`);

/** Wraps an author's HTML as a whole page in the brand's type and colours. */
export function themedPage(
  { brand, language }: { brand: Pick<Brand, 'settings'>; language: string },
  title: string,
  html: string,
): string {
  return page({ ...brand.settings.theme, language, title, html });
}
