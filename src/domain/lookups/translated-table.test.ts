import { expect, test } from 'vitest';
import { readLookupTable } from '#config/tables/lookup-table.ts';
import { tableIn } from './translated-table.ts';

const table = (csv: string) => readLookupTable(Buffer.from(csv)).table!;
const tables = new Map([
  ['job', table('code,text,riskGroup\nF,Farmer,2\nP,Pilot,3')],
  ['job.cy', table('code,text\nF,Ffermwr\nX,Dim')],
]);

test('a translation changes texts alone, and a row that it lacks keeps its own', () => {
  expect(tableIn(tables, 'job', 'cy')!.rows).toEqual([
    { code: 'F', text: 'Ffermwr', riskGroup: '2' },
    { code: 'P', text: 'Pilot', riskGroup: '3' },
  ]);
});

test('a language with no translation gets the table itself', () => {
  expect(tableIn(tables, 'job', 'fr')).toBe(tables.get('job'));
});
