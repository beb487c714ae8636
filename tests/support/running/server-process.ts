import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '#config/package-root.ts';
import { shortLived } from './short-lived.ts';

/** Runs the built `coverform serve`, or `preview`, on a free port. Rejects with its output if it does not start. */
export async function spawnServer(
  settings: Record<string, string>,
  args = ['serve'],
  cwd?: string,
) {
  const command = [...shortLived, packagePath('dist/node/coverform.js'), ...args];
  const child = spawn(process.execPath, command, {
    cwd,
    env: { PATH: process.env.PATH, PORT: '0', ...settings },
  });
  const exited = once(child, 'close');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const address = /(?:serving in \w+ mode|Previewing .*) at (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(([code]) => reject(new Error(`Exit code ${code}\n${output}`)));
  });
  return {
    url,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}
