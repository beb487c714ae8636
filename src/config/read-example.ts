import { isLocalDate } from '#foundation/calendar.ts';
import type { Example } from '#schemas/generated/config.ts';
import { errorAt, hasErrors, type Finding } from './findings.ts';
import { conform } from './language/conform.ts';
import { shapes } from './language/schemas.ts';
import { readContents } from './source/contents.ts';
import { positionOf } from './source/positions.ts';

/** An example is given only when nothing is wrong with its file. */
export async function readExample(
  file: string,
  read = readContents,
): Promise<{ example?: Example; findings: Finding[] }> {
  const findings: Finding[] = [];
  const { data } = await read(file, 'json', findings);
  const example = data && conform(shapes.example, data, { findings, doubts: new Set() });
  if (example?.today && !isLocalDate(example.today)) {
    const message = `There is no such day as ${example.today}.`;
    findings.push(errorAt(positionOf(example, 'today'), 'invalid-value', message));
  }
  return !hasErrors(findings) && shapes.example.fits(example)
    ? { example, findings }
    : { findings };
}
