// The authors' reference. Keys come from the schemas, and widgets and checks from their registries.
import { readFile } from 'node:fs/promises';
import { runnerImport } from 'vite';

const files = [
  ['`brand.json`', 'brand.json'],
  ['`product.json` and `products/*.json`', 'product.json'],
  ['`sections/*.json` and `forms/*.json`', 'form.json'],
  ['Conditions', 'condition.json'],
  ['`facts.json`', 'facts.json'],
  ['`underwriting.json`', 'underwriting.json'],
  ['`tariffs/*.json`', 'tariff.json'],
  ['`rates/*.json` and `lookups/*.json`', 'table.json'],
  ['`wording/`', 'wording.json'],
  ['`examples/*.json`', 'example.json'],
];

const plain = {
  string: 'text',
  integer: 'whole number',
  number: 'number',
  boolean: 'true or false',
  object: 'object',
  null: 'null',
};

/** Authors do not read regular expressions, so the common ones are put in words. */
const patternsInWords = {
  '^[A-Za-z][A-Za-z0-9_-]*$': 'an id',
  '^[A-Za-z][A-Za-z0-9_-]{0,63}$': 'an id of up to 64 characters',
  '^[A-Za-z0-9_-]+$': 'letters, digits, `-` and `_`',
  '^[A-Za-z0-9_-]{1,64}$': 'up to 64 letters, digits, `-` and `_`',
  '^[a-z][a-z0-9-]*$': 'a name such as `your-car`',
  '^[a-z][A-Za-z0-9]*$': 'a name such as `dashCam`',
  '^[A-Za-z][A-Za-z0-9 ]{0,21}$': 'up to 22 letters, digits and spaces',
  '^[A-Z]{3}$': '3 capitals',
  '^[A-Z]{1,5}$': 'up to 5 capitals',
  '^[a-z]{2}$': 'a code such as `en`',
  '^#[0-9a-fA-F]{6}$': 'a colour such as `#1f4f8f`',
  '^\\d{4}-\\d{2}-\\d{2}$': 'a date such as `2027-03-31`',
  '^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])$': 'a date such as `2027-03-31`',
  '^P[1-9]\\d*[YMD]$': 'a length such as `P1Y` or `P5D`',
  '^https://': 'an https address',
  '^https?://[^/]+$': 'a web address with no path',
  '^(/|https://)': 'a path or an https address',
  '^(/|https://).*[^/]$': 'a path or an https address, with no last `/`',
  '^[^@\\s<>]+@[^@\\s<>]+$': 'an e-mail address',
  '^[^;{}<>]+$': 'text',
};

const code = (text) => `\`${text}\``;
const prose = (text = '') => text.replace(/[<*_]/g, '\\$&');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map(row).join('\n');
const nameOf = ({ $ref }) => $ref.split('/').at(-1);
const isMap = (schema) => typeof schema.additionalProperties === 'object';
const hasKeys = (schema) => (schema.anyOf ?? [schema]).some((each) => each.properties);

function limitsOf({ minimum, maximum, pattern, format }) {
  return [
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `up to ${maximum}`,
    pattern && `like ${code(pattern)}`,
    format && `(${format})`,
  ].filter(Boolean);
}

/** A definition with keys has a heading to link to. Any other is spelt out in place. */
function valueOf(schema, definitions) {
  const of = (part) => valueOf(part, definitions);
  if (schema.$ref) {
    const name = nameOf(schema);
    return hasKeys(definitions[name]) ? `[${name}](#${name.toLowerCase()})` : of(definitions[name]);
  }
  if ('const' in schema) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.pattern in patternsInWords) return patternsInWords[schema.pattern];
  if (schema.anyOf) return schema.anyOf.map(of).join(', or ');
  if (schema.items) return `list: ${of(schema.items)}`;
  if (isMap(schema)) return `by name: ${of(schema.additionalProperties)}`;
  return [
    [schema.type ?? []]
      .flat()
      .map((type) => plain[type] ?? type)
      .join(', or ') || 'anything',
    ...limitsOf(schema),
  ].join(' ');
}

function keyRows(schema, definitions, prefix = '') {
  if (schema.items) return keyRows(schema.items, definitions, `${prefix}[]`);
  if (schema.anyOf) return schema.anyOf.flatMap((each) => keyRows(each, definitions, prefix));
  const under = (key) => (prefix ? `${prefix}.${key}` : key);
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => {
      const name = schema.required?.includes(key) ? `**${code(under(key))}**` : code(under(key));
      const meaning = each.description ?? (each.$ref && definitions[nameOf(each)].description);
      return [
        [name, valueOf(each, definitions), prose(meaning)],
        ...keyRows(each, definitions, under(key)),
      ];
    }),
    ...(isMap(schema) ? keyRows(schema.additionalProperties, definitions, under('NAME')) : []),
  ];
}

function shapeText(schema, definitions) {
  const named = (schema.anyOf ?? [])
    .filter((each) => each.$ref)
    .map((each) => valueOf(each, definitions));
  return [
    prose(schema.description),
    schema.anyOf &&
      `It has one of the forms below${named.length > 0 ? `, or is ${named.join(' or ')}` : ''}.`,
    table(['Key', 'Value', 'Meaning'], keyRows(schema, definitions)),
  ].filter(Boolean);
}

function stored({ answer }) {
  return answer === undefined
    ? 'Nothing'
    : code(JSON.stringify(answer).replace(/(?<=.{60}).+/, '…'));
}

function widgetsText({ definitions, examples }) {
  const rows = Object.entries(definitions).map(([type, { settings = {}, errors }]) => [
    code(type),
    stored(Object.values(examples[type])[0]),
    Object.entries(settings)
      .map(([key, need]) => (need === 'required' ? `**${code(key)}**` : code(key)))
      .join(', '),
    errors.map(code).join(', '),
  ]);
  return [
    '## Widgets',
    'The `type` of an [Input](#input). Settings go in its [Meta](#meta), and each error code can be reworded under `errors` in its [wording](#questionwording). A `group` holds the answers to its `inputs`, and a `loop` a list of them. The [studio](studio.md#asking-why) has a gallery of them all.',
    table(['Type', 'Stores, for example', 'Settings', 'Error codes'], rows),
  ];
}

async function errorsText() {
  const { any } = JSON.parse(await readFile('locales/en/errors.json', 'utf8'));
  return [
    '## Error codes',
    'The codes that any question may raise, and their messages unless its widget or its wording has another.',
    table(
      ['Code', 'Message'],
      Object.entries(any).map(([id, text]) => [code(id), prose(text)]),
    ),
  ];
}

/** Markdown by path. */
export async function generateReference() {
  const { module: registries } = await runnerImport('./scripts/generate/registries.ts');
  const schemas = await Promise.all(
    files.map(async ([, name]) => JSON.parse(await readFile(`schemas/config/${name}`, 'utf8'))),
  );
  const definitions = Object.assign({}, ...schemas.map((schema) => schema.definitions));
  const blocks = [
    '# Reference',
    '<!-- Generated by `npm run generate`. Edit schemas/config/, a widget or src/config/rules.ts instead. -->',
    'Every key, [widget](#widgets), [rule](#validation), [condition](#condition) and [check](#checks). [The configuration folder](configuration.md) and [Questions](questions.md) explain how they fit together. A key in bold is required, though a brand can leave it to its base. `[]` stands for each entry of a list, and `NAME` for a name of your choosing. An id is a letter and then letters, digits, `-` and `_`. An entry of a list may also say [`remove`, `before` or `after`](configuration.md#layering).',
    ...schemas.flatMap((schema, index) => [
      `## ${files[index][0]}`,
      ...(schema.properties ? shapeText(schema, definitions) : []),
      ...Object.entries(schema.definitions ?? {})
        .filter(([, each]) => hasKeys(each))
        .flatMap(([name, each]) => [`### ${name}`, ...shapeText(each, definitions)]),
    ]),
    ...widgetsText(registries),
    ...(await errorsText()),
    '## Checks',
    'The `rule` of each finding of [`coverform check`](checking.md#checking).',
    table(
      ['Rule', 'Finds that'],
      Object.entries(registries.rules).map(([id, text]) => [code(id), prose(text)]),
    ),
  ];
  return { 'docs/authoring/reference.md': blocks.join('\n\n') };
}
