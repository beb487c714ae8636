import type { Formats } from '#schemas/generated/config.ts';

const kilobyte = 1024;
const megabyte = kilobyte * kilobyte;

export function formatFileSize(bytes: number, { locale }: Formats): string {
  const [unit, amount] =
    bytes < megabyte ? ['kilobyte', Math.ceil(bytes / kilobyte)] : ['megabyte', bytes / megabyte];
  return amount.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
}
