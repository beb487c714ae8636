import type { BrandDraft } from '#config/draft.ts';
import { collate, type Finding } from '#config/findings.ts';
import { dateAt } from '#foundation/zone.ts';
import { deeperChecks } from './checks/index.ts';
import { loadWithExamples } from './examples/load-with-examples.ts';
import { mismatches } from './examples/mismatches.ts';
import { exampleRunner } from './examples/run-example.ts';
import { unfilledTemplates } from './examples/unfilled-templates.ts';
import { searchSchemes } from './reachability/index.ts';

export interface CheckResult {
  findings: Finding[];
  /** None are run while the configuration is structurally broken. */
  examplesRun: number;
}

/** With a file that does not parse, the deeper checks would only report what it would have said. */
function isReadable({ layers }: BrandDraft): boolean {
  return layers.every(({ files }) => files.every(({ format, data }) => format !== 'json' || data));
}

/** `today` is the day from which the search counts ages and other dates. */
export async function checkConfiguration(
  folder: string,
  today = dateAt(new Date(), 'UTC'),
): Promise<CheckResult> {
  const { configuration, findings, drafts, examples } = await loadWithExamples(folder);
  const readable = drafts.filter(isReadable);
  const found = [
    findings,
    ...deeperChecks.map((check) => check(readable)),
    searchSchemes(readable, today),
  ];
  if (!configuration) return { findings: collate(found.flat()), examplesRun: 0 };
  const run = exampleRunner(configuration);
  let examplesRun = 0;
  for (const { example } of examples) {
    const outcome = run(example);
    if (!('result' in outcome)) {
      found.push([outcome]);
      continue;
    }
    examplesRun += 1;
    found.push(mismatches(example, outcome.result), unfilledTemplates(example, outcome, drafts));
  }
  return { findings: collate(found.flat()), examplesRun };
}
