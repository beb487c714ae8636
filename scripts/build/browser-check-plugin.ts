import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import shell from '../../locales/en/shell.json' with { type: 'json' };

const name = 'browser-check.js';

/** Adds what a browser shows when it cannot run the app. Vite itself bundles only modules. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'asset', name, source: readFileSync(`src/web/app/${name}`) });
    },
    transformIndexHtml: (html, { bundle = {} }) => {
      const file = Object.keys(bundle).find((path) => path.includes('browser-check'));
      // Deferred scripts and modules run in the order written, so this one goes first.
      const script = `<script defer src="/${file}"></script>`;
      return {
        html: html.replace('<script type="module"', `${script}\n    $&`),
        tags: [{ tag: 'noscript', children: shell.unsupportedBrowser.noScript, injectTo: 'body' }],
      };
    },
  };
}
