/** Without wrapped lines, invisible edges, or the ="…" and ' that keep a cell as text. */
export function tidyCell(cell: string): string {
  const text = cell.replace(/\s+/g, ' ').replace(/^[ \p{Cf}]+|(?<![ \p{Cf}])[ \p{Cf}]+$/gu, '');
  return text.replace(/^="(.*)"$/, '$1').replace(/^'(?=[\d+])/, '');
}

/** Why a cell holds no value at all, whatever its column means. */
export function lostValue(text: string): string | undefined {
  if (/^(#(N\/A|NAME\?|NV|[A-Z/0_]+[!?]|#+)|Err:\d+)$/.test(text)) {
    return "This is a spreadsheet's error, not a value.";
  }
  if (/^=[\w$('+-]/.test(text)) {
    return 'This formula has no saved result. Open the file in a spreadsheet, recalculate it and save it.';
  }
  return text.includes('\ufffd')
    ? 'A letter has been lost. Export the file again as UTF-8.'
    : undefined;
}
