// `npm run bench -- [--json] [NAME...]`. Results go to standard output, and all else to standard error.
import { Argument, program } from 'commander';
import { clearAway } from './resources.js';
import { rows } from './rows.js';

const rounded = (value) => Number(value.toPrecision(4));

async function run({ name, unit, atMost, atLeast, measure }) {
  const { ours, baseline, peers = {} } = await measure();
  const ratio = ours / baseline;
  const met = atMost ? ratio <= atMost : ratio >= atLeast;
  const figure = (value) => `${rounded(value)} ${unit}`;
  const target = atMost ? `at most ${atMost}x` : `at least ${atLeast}x`;
  const lines = [
    `${name.padEnd(18)} ${figure(ours)} against ${figure(baseline)}: ${ratio.toFixed(2)}x, ` +
      `${met ? 'met' : 'MISSED'} (${target})`,
    ...Object.entries(peers).map(
      ([peer, value]) => `  ${peer.padEnd(16)} ${figure(value)}: ${(value / baseline).toFixed(1)}x`,
    ),
  ];
  const figures = { ours: rounded(ours), baseline: rounded(baseline), ratio: rounded(ratio) };
  return { text: lines.join('\n'), result: { name, ...figures, target: atMost ?? atLeast, met } };
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[names...]', 'only these rows').choices(rows.map(({ name }) => name)))
  .option('--json', 'print [{name, ours, baseline, ratio, target, met}]')
  .parse();

const { json } = program.opts();
const chosen = rows.filter(({ name }) => program.args.length === 0 || program.args.includes(name));

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void clearAway().then(() => process.exit(130)));
}

try {
  const results = [];
  for (const row of chosen) {
    const { text, result } = await run(row);
    (json ? console.error : console.log)(text);
    results.push(result);
  }
  if (json) console.log(JSON.stringify(results, null, 2));
} finally {
  await clearAway();
}
