import { spawnSync } from 'node:child_process';
import { packagePath } from '#config/package-root.ts';
import { shortLived } from './short-lived.ts';

/** Runs the built `coverform` to its end. */
export function runCommand(args: string[], settings: Record<string, string>, cwd?: string) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...shortLived, packagePath('dist/node/coverform.js'), ...args],
    { cwd, env: { PATH: process.env.PATH, ...settings }, encoding: 'utf8' },
  );
  return { status, stdout, stderr };
}
