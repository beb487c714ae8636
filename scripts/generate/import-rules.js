// Who may import whom. The linter reads the result, which .oxlintrc.json extends.

/** What each part may import of the others. `schemas`, `foundation` and `renderer` are open to all. */
const parts = {
  providers: [],
  domain: [],
  config: [],
  authoring: ['config', 'domain'],
  server: ['config', 'domain', 'providers'],
  sandbox: ['server', 'config', 'domain'],
  web: ['domain'],
  preview: ['authoring', 'config', 'domain'],
  cli: ['authoring', 'config', 'domain', 'providers', 'server', 'sandbox', 'preview'],
};

/** Each imports only those before it. */
const serverModules = [
  'platform',
  'catalogue',
  'identity',
  'quotes',
  'money',
  'policies',
  'billing',
  'renewals',
  'adjustments',
  'sales',
  'back-office',
  'partners',
  'app',
];

/** Likewise, and a feature imports no other. */
const webLayers = ['ui', 'api', 'shared', 'features', 'app'];

const anyOf = (names) => `(${names.join('|')})`;
const ban = (regex, message) => ({ regex, message });
const banParts = (names, message) => ban(`^(#|(\\.\\./)+(src/)?)${anyOf(names)}/`, message);

const noNode = ban('^node:', 'This part does no I/O and must run in a browser.');
const noDayjs = ban('^dayjs', 'Use foundation/zone.ts.');
const noReact = ban(
  '^(react|react-dom|react-router-dom|jotai|swr|@mui|@emotion|@rjsf)($|/)|renderer/react/|\\.tsx$',
  'Only browser code imports React.',
);

/** The linter has no lookahead, so these are globs. What a `!` glob allows, no other pattern can ban. */
const onlyByIndex = (folder, message, allowed) => ({
  group: [`${folder}/**`, ...allowed.map((name) => `!${folder}/${name}/index.ts`)],
  message,
});

const rendererByIndex = (...entries) => [
  onlyByIndex('#renderer', `Enter the renderer by the index.ts of ${entries.join(', ')}.`, entries),
  ban('^(\\.\\./)+renderer/', 'Write #renderer/.'),
];

function rulesOf(part, allowed = parts[part]) {
  const others = Object.keys(parts).filter((name) => name !== part && !allowed.includes(name));
  const may = allowed.length > 0 ? `only ${allowed.join(', ')}` : 'no other part of src';
  const isBrowser = part === 'web' || allowed.includes('web');
  const renderer = rendererByIndex('engine', 'widgets', ...(isBrowser ? ['react'] : []));
  return [banParts(others, `${part} may import ${may}.`), ...renderer, noDayjs];
}

const serverByIndex = onlyByIndex('#server', 'Enter a server module by its index.ts.', ['*']);

function serverRules(name, position) {
  const earlier = serverModules.slice(0, position);
  return [
    ...rulesOf('server'),
    noReact,
    onlyByIndex('#server', `${name} imports only earlier modules, by their index.ts.`, earlier),
    ban(`^(\\.\\./)+${anyOf(serverModules)}/`, 'Write #server/<module>/index.ts.'),
  ];
}

function webRules(layer, position) {
  const later = webLayers.slice(position + (layer === 'features' ? 0 : 1));
  const upwards = ban(`^#web/${anyOf(later)}/`, `${layer} may not import ${later.join(', ')}.`);
  const sideways = ban(`^(\\.\\./)+${anyOf(webLayers)}/`, 'Write #web/.');
  return [...rulesOf('web'), noNode, sideways, ...(later.length > 0 ? [upwards] : [])];
}

const featureRules = (wayOut) => [
  ...webRules('features', webLayers.indexOf('features')),
  ban(wayOut, 'Features do not import each other. Share through #web/shared.'),
];

const rendererRules = [
  banParts(Object.keys(parts), 'The renderer imports only foundation and schemas.'),
  noNode,
  noDayjs,
];

/** These do no I/O, and the studio runs them so that it agrees with `check`. */
const pureOnly = {
  group: [
    '#authoring/**',
    '#config/**',
    '!#authoring/conditions/in-words.ts',
    '!#authoring/conditions/options.ts',
    '!#authoring/contrast.ts',
    '!#authoring/editing/paths.ts',
    '!#config/checks/references/mentions.ts',
  ],
  message: 'The studio asks its server for this.',
};

/** A later entry replaces an earlier one for the files that both match. */
const rulesByFiles = [
  ['foundation/**', [ban('^(#|\\.\\./)', 'foundation imports nothing of ours.'), noNode, noReact]],
  ['renderer/**', rendererRules],
  ['renderer/{engine/**,widgets/**/definition.ts,widgets/index.ts}', [...rendererRules, noReact]],
  ...['providers', 'config', 'authoring', 'server'].map((part) => [
    `src/${part}/**`,
    [...rulesOf(part), noReact],
  ]),
  ['src/domain/**', [...rulesOf('domain'), noReact, noNode]],
  ...['sandbox', 'cli'].map((part) => [
    `src/${part}/**`,
    [...rulesOf(part), noReact, serverByIndex],
  ]),
  ...serverModules.map((name, position) => [`src/server/${name}/**`, serverRules(name, position)]),
  ...webLayers.map((layer, position) => [`src/web/${layer}/**`, webRules(layer, position)]),
  ['src/web/features/*/*', featureRules('^\\.\\./')],
  ['src/web/features/*/*/*', featureRules('^\\.\\./\\.\\./')],
  [
    'src/preview/server/**',
    [...rulesOf('preview'), noReact, ban('^\\.\\./app/', 'That is browser code.')],
  ],
  [
    'src/preview/app/**',
    [
      ...rulesOf('preview', ['web', 'authoring', 'config']),
      pureOnly,
      ban(`^#web/${anyOf(webLayers.slice(1))}/`, 'Of the web app, the preview uses only ui.'),
      noNode,
    ],
  ],
];

export function generateImportRules() {
  const overrides = rulesByFiles.map(([files, patterns]) => ({
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  }));
  const tests = { files: ['**/*.test.{ts,tsx}'], rules: { 'no-restricted-imports': 'off' } };
  return { '.oxlintrc.imports.json': JSON.stringify({ overrides: [...overrides, tests] }) };
}
