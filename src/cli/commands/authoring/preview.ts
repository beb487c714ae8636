import { InvalidArgumentError, type Command } from 'commander';
import { requireFolder } from './check.ts';

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('Use a number from 0 to 65535.');
}

export function addPreviewCommand(program: Command, defaultFolder: string): void {
  const command = program
    .command('preview')
    .description('open the studio, to edit a brand beside its forms and prices')
    .argument('[dir]', 'the folder that holds the brands', defaultFolder)
    .option('--port <port>', 'where to listen on this machine', readPort, 3100);
  command.action(async (folder: string, { port }: { port: number }) => {
    requireFolder(command, folder);
    const { servePreview } = await import('./serve-preview.ts');
    await servePreview(folder, port);
  });
}
