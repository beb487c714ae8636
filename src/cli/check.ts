import { existsSync, statSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { checkConfiguration } from '#authoring/check.ts';
import { checkFormats } from '#authoring/output/check-formats.ts';
import { hasErrors } from '#config/findings.ts';

export function requireFolder(command: Command, folder: string): void {
  if (existsSync(folder) && statSync(folder).isDirectory()) return;
  command.error(`error: there is no folder at ${folder}`, { exitCode: 2 });
}

export function formatOption(formats: object): Option {
  return new Option('--format <format>', 'how to write the result')
    .choices(Object.keys(formats))
    .default('text');
}

export function addCheckCommand(program: Command, defaultFolder: string): void {
  const command = program
    .command('check')
    .description('check a configuration folder and run its examples')
    .argument('[dir]', 'the folder that holds the brands', defaultFolder)
    .addOption(formatOption(checkFormats));
  command.action(async (folder: string, { format }: { format: keyof typeof checkFormats }) => {
    requireFolder(command, folder);
    const result = await checkConfiguration(folder);
    console.log(checkFormats[format](result));
    if (hasErrors(result.findings)) process.exitCode = 1;
  });
}
