import { isAbsolute, relative, sep } from 'node:path';
import type { Rule } from './rules.ts';
import type { Position } from './source/positions.ts';

export interface Finding extends Position {
  rule: Rule;
  severity: 'error' | 'warning';
  message: string;
  /** Answers that show the fault, on that day. Only those that bear on it are given. */
  witness?: { today: string; answers: unknown };
}

export function errorAt(at: Position, rule: Rule, message: string): Finding {
  return { rule, severity: 'error', file: at.file, line: at.line, column: at.column, message };
}

export function warningAt(at: Position, rule: Rule, message: string): Finding {
  return { ...errorAt(at, rule, message), severity: 'warning' };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

/** In reading order, and each once, however many brands, schemes or sections inherit its cause. */
export function collate(findings: readonly Finding[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of findings) {
    const key = [finding.file, finding.line, finding.column, finding.rule].join('\n');
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  return [...distinct.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
  );
}

/** Relative to the working directory when it is under it. */
export function displayPath(file: string): string {
  const path = relative(process.cwd(), file);
  return path.split(sep)[0] === '..' || isAbsolute(path) ? file : path || '.';
}

export function formatPosition({ file, line, column }: Position): string {
  return `${displayPath(file)}:${line}:${column}`;
}

export function formatFindings(findings: readonly Finding[]): string {
  return findings
    .map((each) => `${formatPosition(each)}  ${each.severity}  ${each.rule}\n  ${each.message}`)
    .join('\n');
}
