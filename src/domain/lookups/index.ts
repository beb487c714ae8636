export { findRow } from './find-row.ts';
export { readCell } from './read-cell.ts';
export { searchIndexOf } from './search-index.ts';
export { searchTable } from './search-table.ts';
export { tableIn } from './translated-table.ts';
