import type { SheetProblem } from '#config/text/sheet.ts';

/** Something to tell whoever loads a file. Any error stops the whole load. */
export interface Remark extends SheetProblem {
  severity: 'error' | 'warning';
}

export function hasError(remarks: readonly Remark[]): boolean {
  return remarks.some(({ severity }) => severity === 'error');
}

export function formatRemarks(file: string, remarks: readonly Remark[]): string {
  return remarks
    .toSorted((left, right) => left.line - right.line)
    .map(({ line, severity, message }) => `${file}:${line}  ${severity}  ${message}`)
    .join('\n');
}
