import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { browserCheck } from './scripts/browser-check-plugin.ts';
import { defineConfig, type UserConfig } from 'vite';

const commandLine: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/node',
    target: 'node20',
    sourcemap: true,
    rolldownOptions: { input: { coverform: 'src/cli/main.ts' } },
  },
};

const browser: UserConfig = {
  root: 'src/web',
  plugins: [react(), browserCheck()],
  resolve: {
    alias: {
      'markdown-to-jsx/react': fileURLToPath(
        new URL('renderer/react/rjsf/no-markdown.ts', import.meta.url),
      ),
    },
  },
  publicDir: false,
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : browser));
