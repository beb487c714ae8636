import type { Command } from 'commander';
import { quoteFormats } from '#authoring/output/quote-formats.ts';
import { quoteFile } from '#authoring/quote.ts';
import { formatFindings } from '#config/findings.ts';
import { formatOption, requireFolder } from './check.ts';

interface Options {
  config: string;
  format: keyof typeof quoteFormats;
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
