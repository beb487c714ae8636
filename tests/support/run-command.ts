import { spawnSync } from 'node:child_process';
import { packagePath } from '#config/package-root.ts';

/** Runs the built `coverform` to its end. */
export function runCommand(args: string[], settings: Record<string, string>, cwd?: string) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [packagePath('dist/node/coverform.js'), ...args],
    { cwd, env: { PATH: process.env.PATH, ...settings }, encoding: 'utf8' },
  );
  return { status, stdout, stderr };
}
