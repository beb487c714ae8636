import { eachQuestion } from '#config/checks/check.ts';
import { errorAt } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { catalogueProblems } from '#domain/vehicles/index.ts';

const mostQuoted = 3;

/** The catalogue leaves out a row that it cannot read, and nobody could insure that car. */
export const vehicleCatalogue = eachQuestion(({ input: { type, meta } }, { tables }) => {
  const table = type === 'vehicle' && tables.get(meta?.table ?? '');
  const problems = table ? catalogueProblems(table) : [];
  if (!meta || problems.length === 0) return [];
  const causes = problems.slice(0, mostQuoted).map(({ code, message }) => `${code}: ${message}`);
  if (problems.length > mostQuoted) causes.push(`There are ${problems.length} faults in all.`);
  const message = `lookups/${meta.table}.csv has rows that are not vehicles. ${causes.join(' ')}`;
  return [errorAt(positionOf(meta, 'table'), 'invalid-table', message)];
});
