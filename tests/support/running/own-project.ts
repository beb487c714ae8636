import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#config/package-root.ts';

/** Stands in for `npm install`, which scripts/ci/test-package.js runs for real. */
export function linkPackages(home: string, others: string[] = []) {
  mkdirSync(join(home, 'node_modules'), { recursive: true });
  symlinkSync(packagePath(), join(home, 'node_modules/coverform'), 'junction');
  for (const name of others) {
    const link = join(home, 'node_modules', name);
    mkdirSync(join(link, '..'), { recursive: true });
    symlinkSync(packagePath('node_modules', name), link, 'junction');
  }
}
