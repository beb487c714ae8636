import type { Command } from 'commander';
import { configFolderOf, ownFolderOf, type Variables } from '../../settings/settings.ts';
import { addCheckCommand } from './check.ts';
import { addDiffCommand } from './diff.ts';
import { addNewCommand } from './new.ts';
import { addPreviewCommand } from './preview.ts';
import { addQuoteCommand } from './quote.ts';
import { addSchemaCommand } from './schema.ts';
import { addWordingCommand } from './wording.ts';

/** The commands that need a configuration folder, and no database. */
export function addAuthoringCommands(program: Command, variables: Variables): void {
  const defaultFolder = configFolderOf(variables);
  addNewCommand(program, ownFolderOf(variables));
  addPreviewCommand(program, defaultFolder);
  addCheckCommand(program, defaultFolder);
  addQuoteCommand(program, defaultFolder);
  addDiffCommand(program);
  addSchemaCommand(program, defaultFolder);
  addWordingCommand(program, defaultFolder);
}
