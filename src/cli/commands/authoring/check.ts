import { existsSync, statSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { checkConfiguration } from '#authoring/check.ts';
import { checkFormats } from '#authoring/output/check-formats.ts';
import { hasErrors } from '#config/findings.ts';
import { isLocalDate } from '#foundation/calendar.ts';

interface CheckOptions {
  format: keyof typeof checkFormats;
  today?: string;
}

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
    .addOption(formatOption(checkFormats))
    .option('--today <date>', 'the day from which dates are counted, such as 2027-03-31');
  command.action(async (folder: string, { format, today }: CheckOptions) => {
    requireFolder(command, folder);
    if (today !== undefined && !isLocalDate(today)) {
      command.error(`error: --today takes a day such as 2027-03-31, not ${today}`, { exitCode: 2 });
    }
    const result = await checkConfiguration(folder, today);
    console.log(checkFormats[format](result));
    if (hasErrors(result.findings)) process.exitCode = 1;
  });
}
