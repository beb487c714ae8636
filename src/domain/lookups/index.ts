export { findCell, findRow } from './find-row.ts';
export { cellValue, readCell } from './read-cell.ts';
export { searchIndexOf } from './search-index.ts';
export { searchTable } from './search-table.ts';
export { tableIn } from './translated-table.ts';
