import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { displayPath } from '#config/findings.ts';
import { packagePath } from '#config/package-root.ts';
import { buildPreview } from '#preview/server/app.ts';
import type { Samples } from '#preview/server/lookups.ts';
import { openWorkspace, type Command } from '#preview/server/workspace.ts';
import { placeById, searchPlaces } from '#sandbox/addresses/places.ts';
import { findSampleCar } from '#sandbox/vehicles/samples.ts';
import { themedPage } from '#server/catalogue/index.ts';
import { StartupError } from '#server/platform/index.ts';
import { untilStopped } from '../../wiring/until-stopped.ts';

/** The sandbox's own plates and postcodes. */
const samples: Samples = {
  car(vrn, own) {
    const car = findSampleCar(vrn, own);
    return car && { ...car, fuel: car.fuelType, year: Number.parseInt(car.registered) };
  },
  searchAddresses: (typed, container) =>
    (container ? (placeById(container)?.contents ?? []) : searchPlaces(typed)).map(
      ({ id, text, description, premises }) => ({ id, text, description, container: !premises }),
    ),
  address(id) {
    const {
      lines: [line1, line2, line3] = [],
      postalCode,
      ...rest
    } = placeById(id)?.premises ?? {};
    return line1 && postalCode ? { ...rest, line1, line2, line3, postalCode } : undefined;
  },
};

/** The command itself, in a process that the next save can end. */
const run: Command = async (given, signal) => {
  const args = [packagePath('dist/node/coverform.js'), ...given, '--format', 'json'];
  const output = await new Promise<string>((done, fail) => {
    const { pid } = execFile(
      process.execPath,
      args,
      { signal, maxBuffer: Infinity },
      (error, stdout) =>
        stdout ? done(stdout) : fail(error ?? new Error('The command said nothing.')),
    );
    // A check follows every save unasked, so it gives way. The author is waiting for anything else.
    if (pid && given[0] === 'check') setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  });
  return JSON.parse(output);
};

export async function servePreview(folder: string, port: number): Promise<void> {
  const workspace = await openWorkspace(resolve(folder), run);
  const app = await buildPreview(workspace, { samples, themedPage });
  try {
    const url = await app.listen({ host: '127.0.0.1', port }).catch((error: unknown) => {
      throw new StartupError(
        `Cannot listen on port ${port} (${String(error)}). Give another with --port.`,
      );
    });
    console.log(
      `Previewing ${displayPath(workspace.folder)} at ${url}\nSave a file to see the change. Ctrl+C stops.`,
    );
    await untilStopped();
  } finally {
    await Promise.all([app.close(), workspace.close()]);
  }
}
