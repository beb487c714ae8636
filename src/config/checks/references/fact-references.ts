import { eachScheme, refer, type Names } from '../check.ts';
import { allMentions } from './mentions.ts';

export const factReferences = eachScheme((scheme, brand) => {
  const known = [...scheme.questionnaire.facts.keys()];
  const facts: Names = { rule: 'unknown-fact', what: 'a fact', known };
  return allMentions(scheme, brand).flatMap(({ kind, node }) =>
    kind === 'fact' ? refer(brand, node, 'fact', facts) : [],
  );
});
