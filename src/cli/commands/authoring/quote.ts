import { resolve } from 'node:path';
import type { Command } from 'commander';
import { exampleRunner, type Outcome } from '#authoring/examples/run-example.ts';
import { quoteFormats } from '#authoring/output/quote-formats.ts';
import { collate, formatFindings, type Finding } from '#config/findings.ts';
import { loadConfiguration } from '#config/load.ts';
import { readExample } from '#config/read-example.ts';
import { formatOption, requireFolder } from './check.ts';

interface Options {
  config: string;
  format: keyof typeof quoteFormats;
}

/** Validates and prices one example. There is no outcome when any finding is an error. */
async function quoteFile(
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

export function addQuoteCommand(program: Command, defaultFolder: string): void {
  const command = program
    .command('quote')
    .description('validate and price one example')
    .argument('<file>', 'an example, as in examples/')
    .option('--config <dir>', 'the folder that holds the brands', defaultFolder)
    .addOption(formatOption(quoteFormats));
  command.action(async (file: string, { config, format }: Options) => {
    requireFolder(command, config);
    const { outcome, findings } = await quoteFile(file, config);
    if (findings.length > 0) console.error(formatFindings(findings));
    if (outcome) console.log(quoteFormats[format](outcome));
    // 1 is kept for invalid answers, so that a script can tell them from a file it cannot use.
    if (!outcome) process.exitCode = 2;
    else if (outcome.result.errors.length > 0) process.exitCode = 1;
  });
}
