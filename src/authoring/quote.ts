import { resolve } from 'node:path';
import { collate, type Finding } from '#config/findings.ts';
import { loadConfiguration } from '#config/load.ts';
import { readExample } from '#config/read-example.ts';
import { exampleRunner, type Outcome } from './examples/run-example.ts';

/** Validates and prices one example. There is no outcome when any finding is an error. */
export async function quoteFile(
  file: string,
  folder: string,
): Promise<{ outcome?: Outcome; findings: Finding[] }> {
  const { configuration, findings: structural } = await loadConfiguration(folder);
  const { example, findings: faults } = await readExample(resolve(file));
  const findings = collate([...structural, ...faults]);
  if (!configuration || !example) return { findings };
  const outcome = exampleRunner(configuration)(example);
  return 'result' in outcome ? { outcome, findings } : { findings: [...findings, outcome] };
}
