import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { displayPath, type Finding } from '#config/findings.ts';
import { rules } from '#config/rules.ts';

/** Relative where it can be, which is how code scanning matches a file to its repository. */
function uriOf(file: string): string {
  const path = displayPath(file);
  if (isAbsolute(path)) return pathToFileURL(path).href;
  return path.split(sep).map(encodeURIComponent).join('/');
}

export function toSarif(findings: readonly Finding[]): object {
  const driver = {
    name: 'coverform',
    rules: Object.entries(rules).map(([id, text]) => ({ id, shortDescription: { text } })),
  };
  const results = findings.map(({ rule, severity, file, line, column, message, witness }) => ({
    ruleId: rule,
    level: severity,
    message: { text: message },
    ...(witness && { properties: { witness } }),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(file) },
          region: { startLine: line, startColumn: column },
        },
      },
    ],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
}
