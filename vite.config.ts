import react from '@vitejs/plugin-react';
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
  plugins: [react()],
  publicDir: false,
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : browser));
