import { basename } from 'node:path';
import { inspectConfiguration, type Inspection } from '#config/load.ts';
import { readExample } from '#config/read-example.ts';
import type { Example } from '#schemas/generated/config.ts';

export interface NamedExample {
  /** Its file's name, without the extension. */
  name: string;
  example: Example;
}

export interface LoadedWithExamples extends Omit<Inspection, 'exampleFiles'> {
  examples: NamedExample[];
}

/** An example that cannot be read is left out, and is among the findings. */
export async function loadWithExamples(
  ...[folder, reader, putOff]: Parameters<typeof inspectConfiguration>
): Promise<LoadedWithExamples> {
  const { findings, exampleFiles, ...rest } = await inspectConfiguration(folder, reader, putOff);
  const read = await Promise.all(
    exampleFiles.map(async (file) => ({
      name: basename(file, '.json'),
      ...(await readExample(file, reader)),
    })),
  );
  return {
    ...rest,
    findings: [...findings, ...read.flatMap((each) => each.findings)],
    examples: read.flatMap(({ name, example }) => (example ? [{ name, example }] : [])),
  };
}
