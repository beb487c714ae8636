import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configurationWithOccupations, occupationsFile } from './lookups.js';
import { temporaryFolder } from './resources.js';
import { interleaved } from './sampling.js';
import { newQuote } from './save-and-rate.js';
import { newDatabase, startServer } from './servers.js';

const areas = readFileSync('product-config/uk-motor/lookups/area.csv', 'utf8').match(/^[A-Z]+/gm);

/** Made up, but of the real shape: "AB1 0", "AL1 0" and so on. */
export function sectorAt(index) {
  const within = Math.floor(index / areas.length);
  return `${areas[index % areas.length]}${1 + Math.floor(within / 10)} ${within % 10}`;
}

export const factorAt = (index) => (0.8 + ((index * 37) % 900) / 1000).toFixed(3);

export const sector = { capture: { input: 'address.postalCode' }, pattern: '^(\\S+ \\d)' };

/** The shipped configuration, with every brand's price multiplied by a factor from this table. */
function configurationWith(csv, match) {
  const folder = temporaryFolder();
  cpSync('product-config', folder, { recursive: true });
  writeFileSync(join(folder, 'uk-motor/rates/sectors.csv'), csv);
  const file = join(folder, 'uk-motor/tariffs/standard.json');
  const tariff = JSON.parse(readFileSync(file, 'utf8'));
  const factor = { table: 'sectors', column: 'factor', match, otherwise: 1 };
  tariff.lines[0].factors.push({ id: 'sector', factor });
  writeFileSync(file, JSON.stringify(tariff));
  return folder;
}

function tableOf(header, length, rowAt) {
  return [
    header,
    ...Array.from({ length }, (_, index) => [...rowAt(index), factorAt(index)].join()),
  ].join('\n');
}

/** Processor time, which other work on the machine does not add to. */
function secondsToCheck(folder) {
  const report = 'process.on("exit",()=>console.log(process.cpuUsage().user/1e6))';
  const command = ['--import', `data:text/javascript,${report}`, 'dist/node/coverform.js'];
  const output = execFileSync(process.execPath, [...command, 'check', folder], {
    encoding: 'utf8',
  });
  assert.match(output, /^0 errors, 0 warnings/);
  return Number(output.trim().split('\n').at(-1));
}

export function checkGrowth() {
  const csv = tableOf('Sector,Factor', 11_000, (index) => [sectorAt(index)]);
  const folder = configurationWith(csv, { sector });
  return interleaved(3, {
    ours: () => secondsToCheck(folder),
    baseline: () => secondsToCheck('product-config'),
  });
}

/** After a quote has been priced, so that an index which is built on first use is counted. */
async function costOf(folder) {
  const server = await startServer(await newDatabase(), { COVERFORM_CONFIG: folder });
  await newQuote(server);
  const seconds = await server.processorSeconds();
  const megabytes = { held: await server.heldMegabytes(), peak: await server.peakMegabytes() };
  await server.stop();
  return { seconds, ...megabytes };
}

/** The worse of a rate table and a lookup table. */
export async function tableMemory() {
  const rowAt = (index) => [sectorAt(Math.floor(index / 50)), 1 + (index % 50)];
  const csv = tableOf('Sector,Group,Factor', 500_000, rowAt);
  const group = { input: 'vehicle.specification.insuranceGroup' };
  const kinds = [
    ['rate', configurationWith(csv, { sector, group }), 'uk-motor/rates/sectors.csv'],
    ['lookup', configurationWithOccupations(500_000), occupationsFile],
  ];
  const without = await costOf('product-config');
  const results = [];
  for (const [kind, folder, file] of kinds) {
    const { seconds, held, peak } = await costOf(folder);
    const [ours, baseline] = [held - without.held, statSync(join(folder, file)).size / 1e6];
    const added = `${ours.toFixed(1)} MB, and ${(peak - without.peak).toFixed(0)} MB at its peak`;
    const time = `${(seconds - without.seconds).toFixed(1)} s of processor time`;
    console.error(`A ${kind} table of ${baseline.toFixed(1)} MB takes ${time}. It adds ${added}.`);
    results.push({ ours, baseline });
  }
  return results.toSorted((a, b) => b.ours / b.baseline - a.ours / a.baseline)[0];
}
