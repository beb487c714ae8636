import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { packagePath } from '#config/package-root.ts';
import type { ExampleResult } from '#domain/proposal/changes/example.ts';
import type { Example } from '#schemas/generated/config.ts';

/** How a file in a configuration folder names one of Coverform's schemas. */
export function schemaLink(file: string, schema: string): string {
  return relative(dirname(file), packagePath('schemas', schema)).replaceAll(sep, '/');
}

/** What `check` is to hold an example to, if today's result is the right one. */
export function expectationOf(result: ExampleResult): Example['expect'] {
  const { status, errors, referralReasons, endorsements, premium } = result;
  if (status === 'REFERRAL' || status === 'DECLINED')
    return { status, referralReasons: referralReasons.map(({ code }) => code) };
  if (!premium) return { status: 'INSUFFICIENT_ACCURACY', errors: errors.map(({ path }) => path) };
  return {
    status: 'QUOTE',
    endorsements: [...new Set(endorsements.map(({ code }) => code))],
    premium,
  };
}

/** Fails with EEXIST rather than replace a file. */
export async function writeExample(file: string, example: Example): Promise<void> {
  const content = { $schema: schemaLink(file, 'config/example.json'), ...example };
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(content, null, 2)}\n`, { flag: 'wx' });
}
