import { displayPath, formatFindings } from '#config/findings.ts';
import type { CheckResult } from '../check.ts';
import { toSarif } from './sarif.ts';

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

function asText({ findings, examplesRun }: CheckResult): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const totals = `${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}`;
  const summary = `${totals}, ${count(examplesRun, 'example')} run.`;
  return findings.length > 0 ? `${formatFindings(findings)}\n\n${summary}` : summary;
}

function asJson({ findings }: CheckResult): string {
  const shown = findings.map((finding) => ({ ...finding, file: displayPath(finding.file) }));
  return JSON.stringify({ findings: shown }, null, 2);
}

export const checkFormats = {
  text: asText,
  json: asJson,
  sarif: ({ findings }: CheckResult): string => JSON.stringify(toSarif(findings), null, 2),
};
