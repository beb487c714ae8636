import react from '@vitejs/plugin-react';
import { defineConfig, esmExternalRequirePlugin, type Plugin, type UserConfig } from 'vite';
import { browserCheck } from './scripts/build/browser-check-plugin.ts';
import { chunks } from './scripts/build/chunks.ts';
import { compressAssets } from './scripts/build/compress-plugin.ts';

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
  plugins: [react(), browserCheck(), compressAssets()],
  publicDir: false,
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // scripts/ci/size-budget.js holds the sizes, and reads this.
    manifest: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output: { codeSplitting: chunks } },
  },
};

/** Built apart from the customers' app, so that the two share no chunk. */
const preview: UserConfig = {
  ...browser,
  root: 'src/preview/app',
  plugins: [react()],
  build: {
    outDir: '../../../dist/preview',
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
};

/** The renderer's declarations use our aliases, which must lead to other declarations and not to source. */
const typeAliases: Plugin = {
  name: 'type-aliases',
  generateBundle() {
    const imports = {
      '#foundation/*.ts': './foundation/*.d.ts',
      '#schemas/*.ts': './schemas/*.d.ts',
    };
    const source = JSON.stringify({ type: 'module', imports });
    this.emitFile({ type: 'asset', fileName: 'types/package.json', source });
  },
};

/** `coverform/renderer`. React is the host's, and Ajv is a dependency. The rest is inside. */
const renderer: UserConfig = {
  ...browser,
  root: '.',
  plugins: [react(), typeAliases, esmExternalRequirePlugin({ external: [/^react(-dom)?($|\/)/] })],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/renderer',
    minify: false,
    lib: {
      entry: { index: 'renderer/index.ts', validators: 'renderer/validators.ts' },
      formats: ['es'],
      cssFileName: 'style',
    },
    // The library has every widget in one file, though the app fetches them one by one.
    rolldownOptions: { external: [/^ajv/], checks: { ineffectiveDynamicImport: false } },
  },
};

const byMode: Record<string, UserConfig> = { preview, renderer };

export default defineConfig(({ isSsrBuild, mode }) =>
  isSsrBuild ? commandLine : (byMode[mode] ?? browser),
);
