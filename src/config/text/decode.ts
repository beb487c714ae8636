/** The text of a file, in whichever encoding an editor or a spreadsheet saved it. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    // Unless streaming, some Node releases read Windows-1252 as Latin-1 and lose ’, – and €.
    return new TextDecoder('windows-1252').decode(bytes.subarray(marked ? 3 : 0), { stream: true });
  }
}

function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // Without a byte order mark, Latin text gives itself away by a zero in every other byte.
  const start = bytes.subarray(0, 200);
  const mostlyZero = (parity: number): boolean =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length > start.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}
