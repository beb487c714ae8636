import type { Command } from 'commander';
import { answersSchema } from '#authoring/json-schema/answers-schema.ts';
import { formatFindings, loadConfiguration } from '#config/load.ts';
import { notA, quoted } from '#config/suggest.ts';
import { openProduct } from '#domain/product.ts';
import { requireFolder } from './check.ts';

interface Options {
  config: string;
  brand?: string;
  scheme?: string;
  language?: string;
}

export function addSchemaCommand(program: Command, defaultFolder: string): void {
  const command = program
    .command('schema')
    .description("print a product's answers as a JSON Schema")
    .option('--brand <id>', 'needed unless one brand is the default')
    .option('--scheme <code>', 'needed if the brand has several')
    .option('--language <code>', "for the titles; the brand's first unless given")
    .option('--config <dir>', 'the folder that holds the brands', defaultFolder);

  const choose = <Item>(
    what: string,
    wanted: string | undefined,
    known: ReadonlyMap<string, Item>,
  ): Item => {
    const [only, ...others] = known.keys();
    const found = known.get(wanted ?? (others.length === 0 ? (only ?? '') : ''));
    if (found !== undefined) return found;
    const message = wanted
      ? notA(wanted, `a ${what}`, known.keys())
      : `say which with --${what}: ${quoted([...known.keys()], 'disjunction')}.`;
    return command.error(`error: ${message}`, { exitCode: 2 });
  };

  command.action(async (options: Options) => {
    requireFolder(command, options.config);
    const { configuration, findings } = await loadConfiguration(options.config);
    if (findings.length > 0) console.error(formatFindings(findings));
    if (!configuration) {
      process.exitCode = 1;
      return;
    }
    const { brands } = configuration;
    const { products, settings } = choose(
      'brand',
      options.brand ?? brands.find((brand) => brand.settings.default)?.id,
      new Map(brands.map((brand) => [brand.id, brand])),
    );
    const product = openProduct(choose('scheme', options.scheme, products));
    const languages = new Map(settings.languages.map((code) => [code, code]));
    const language = choose('language', options.language ?? settings.languages[0], languages);
    console.log(JSON.stringify(answersSchema(product, language), null, 2));
  });
}
