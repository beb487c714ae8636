import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const encoders = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes each script and style sheet again in Brotli and gzip, for the server to choose from. */
export function compressAssets(): Plugin {
  return {
    name: 'compress-assets',
    apply: 'build',
    async writeBundle({ dir = '' }, bundle) {
      const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
      const copies = texts.flatMap((file) =>
        Object.entries(encoders).map(async ([ending, encode]) => {
          const bytes = await encode(file.type === 'chunk' ? file.code : file.source);
          await writeFile(join(dir, `${file.fileName}.${ending}`), bytes);
        }),
      );
      await Promise.all(copies);
    },
  };
}
