import { eachScheme } from '#config/checks/check.ts';
import { allMentions } from '#config/checks/references/mentions.ts';
import { literalsOf } from '../reachability/comparisons.ts';
import { testFaults } from '../reachability/test-faults.ts';

/** Tests that can be seen never to hold, without a search. */
export const comparisons = eachScheme((scheme, brand) =>
  allMentions(scheme, brand).flatMap(({ kind, node, scope }) =>
    (kind === 'input' || kind === 'fact') && literalsOf(node).length > 0
      ? testFaults(node, scope, scheme, brand)
      : [],
  ),
);
