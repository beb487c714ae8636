import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { shippedBrands } from '#authoring/scaffold/copy-brand.ts';
import { brandName, newBrand } from '#authoring/scaffold/new-brand.ts';
import { displayPath, formatFindings } from '#config/findings.ts';
import { packagePath } from '#config/package-root.ts';
import { notA } from '#config/suggest.ts';

export function addNewCommand(program: Command, defaultFolder: string): void {
  const command = program
    .command('new')
    .description('add a brand that is ready to sell')
    .argument('<name>', 'the name of its folder, such as north-star')
    .option('--from <brand>', 'start as a copy of a brand that ships, such as purlin')
    .option('--config <dir>', 'the folder that holds the brands', defaultFolder);
  command.action(async (name: string, { config, from }: { config: string; from?: string }) => {
    const refuse = (message: string): never => command.error(`error: ${message}`, { exitCode: 2 });
    if (!brandName.test(name)) {
      refuse(
        `"${name}" cannot name a brand. Use 2 to 40 small letters, digits and hyphens, such as north-star.`,
      );
    }
    // A folder with the name of one that ships would hide it from the brands that extend it.
    const taken = [join(config, name), packagePath('product-config', name)].find(existsSync);
    if (taken) refuse(`${displayPath(taken)} already exists. Choose another name.`);
    if (from !== undefined) {
      const shipped = await shippedBrands();
      if (!shipped.includes(from)) refuse(notA(from, 'a brand that ships', shipped));
    }

    const { files, findings } = await newBrand(config, name, new Date(), from).catch(
      (error: unknown) => {
        if (!(error instanceof Error && 'syscall' in error)) throw error;
        return refuse(`cannot write to ${config} (${error.message})`);
      },
    );
    if (findings.length > 0) console.error(formatFindings(findings));
    if (files.length === 0) {
      console.error('\nNothing was added. Mend these errors, then try again.');
      process.exitCode = 1;
      return;
    }
    console.log(
      [
        `Added the brand "${name}":`,
        ...files.map((file) => `  ${displayPath(file)}`),
        '',
        `See it as you edit with "coverform preview ${displayPath(config)}", and run "coverform check ${displayPath(config)}" before you publish.`,
      ].join('\n'),
    );
  });
}
