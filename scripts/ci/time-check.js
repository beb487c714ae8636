// Times `coverform check` on products of growing size, and fails if ten times the questions take
// more than 15 times as long. Each product is Halden's with copies of its most involved section.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const mostRatio = 15;
const sizes = [3, 30, 300];

const shipped = (path) => readFileSync(join('product-config/uk-motor', path), 'utf8');
const section = shipped('sections/about-you.json');
const wording = JSON.parse(shipped('wording/en/sections/about-you.json'));
const names = JSON.parse(section).inputs.map(({ name }) => name);
const questionsInCopy = section.match(/"name":/g).length;

/** Each copy has names of its own, is asked after an answer in the last, and is priced. */
function filesWith(copies) {
  const files = { 'brand.json': { extends: 'halden' } };
  const [disclosures, factors] = [[], []];
  for (let copy = 1; copy <= copies; copy += 1) {
    const id = `copy-${copy}`;
    const renamed = (name) =>
      name.replace(/^\w+/, (top) => (names.includes(top) ? top + copy : top));
    const form = JSON.parse(section, (key, value) => (key === 'input' ? renamed(value) : value));
    for (const input of form.inputs) input.name = renamed(input.name);
    if (copy % 3 !== 1) form.conditional = { input: `useOfOtherCar${copy - 1}`, equals: false };
    files[`sections/${id}.json`] = form;
    const questions = Object.entries(wording.questions).map(([name, words]) => [
      renamed(name),
      words,
    ]);
    files[`wording/en/sections/${id}.json`] = {
      title: id,
      questions: Object.fromEntries(questions),
    };
    disclosures.push({ id });
    const when = { input: renamed('homeOwnership'), equals: 'Own' };
    factors.push({ id: `home${copy}`, rows: [{ when, factor: 0.99 }], otherwise: 1 });
  }
  const tariff = { lines: [{ id: 'main', factors }] };
  return { ...files, 'product.json': { disclosures }, 'tariffs/standard.json': tariff };
}

function secondsFor(copies) {
  const root = mkdtempSync(join(tmpdir(), 'coverform-'));
  try {
    for (const [path, data] of Object.entries(filesWith(copies))) {
      const file = join(root, 'large', path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify(data, null, 2));
    }
    // Processor time, which other work on the machine does not add to.
    const report = 'process.on("exit",()=>console.log(process.cpuUsage().user/1e6))';
    const command = ['--import', `data:text/javascript,${report}`, 'dist/node/coverform.js'];
    const output = execFileSync(process.execPath, [...command, 'check', root], {
      encoding: 'utf8',
    });
    if (!output.startsWith('0 errors, 0 warnings')) throw new Error(output);
    return Number(output.trim().split('\n').at(-1));
  } finally {
    rmSync(root, { recursive: true });
  }
}

let last;
for (const copies of sizes) {
  const seconds = secondsFor(copies);
  const ratio = last ? `, ${(seconds / last).toFixed(1)} times as long` : '';
  console.log(`${copies * questionsInCopy} added questions: ${seconds.toFixed(1)} s${ratio}`);
  if (seconds > last * mostRatio) process.exitCode = 1;
  last = seconds;
}
