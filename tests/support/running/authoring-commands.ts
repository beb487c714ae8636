import { Command, CommanderError } from 'commander';
import { vi } from 'vitest';
import { addAuthoringCommands } from '../../../src/cli/commands/authoring/authoring-commands.ts';

/** Runs one of the authors' commands in this process. */
export async function coverform(...args: string[]) {
  const output = { stdout: '', stderr: '' };
  vi.spyOn(console, 'log').mockImplementation((text) => (output.stdout += text));
  vi.spyOn(console, 'error').mockImplementation((text) => (output.stderr += text));
  const program = new Command().exitOverride().configureOutput({ writeErr: console.error });
  addAuthoringCommands(program, {});
  try {
    await program.parseAsync(args, { from: 'user' });
    return { ...output, code: process.exitCode ?? 0 };
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return { ...output, code: error.exitCode };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}
