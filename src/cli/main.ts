#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import {
  addAdminCommand,
  addBackBookCommand,
  addBackupCommands,
  addCustomerDataCommand,
  addEraseCommand,
  addKeysCommand,
  addReportCommand,
} from './commands/record-commands.ts';
import { addAuthoringCommands } from './commands/authoring/authoring-commands.ts';
import { addWebhooksCommand } from './commands/webhooks/webhook-commands.ts';
import { Misuse } from './misuse.ts';

const exitCodes = { errors: 1, usage: 2 };

const program = new Command('coverform')
  .description('UK motor insurance, quoted and sold from JSON configuration')
  .showHelpAfterError()
  .exitOverride();

// The server is loaded only to serve, so that checking a folder does not wait for a database driver.
program
  .command('serve')
  .description('serve the app and its API; settings come from the environment')
  .action(async () => (await import('./commands/serve.ts')).serve());
addAdminCommand(program);
addBackBookCommand(program);
addAuthoringCommands(program, process.env);
addBackupCommands(program);
addCustomerDataCommand(program);
addEraseCommand(program);
addKeysCommand(program);
addReportCommand(program);
addWebhooksCommand(program);

let running = program;
program.hook('preAction', (_program, command) => void (running = command));

try {
  await program.parseAsync().catch((error: unknown) => {
    if (error instanceof Misuse) running.error(`error: ${error.message}`);
    throw error;
  });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : exitCodes.usage;
  } else if (error instanceof Error && error.name === 'StartupError') {
    // Known by its name, because importing the class would load the server for every command.
    console.error(error.message);
    process.exitCode = exitCodes.errors;
  } else {
    throw error;
  }
}
