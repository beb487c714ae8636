/** A table as lines of text, with its columns lined up. */
export function aligned(table: readonly string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('   ')
      .trimEnd(),
  );
}
