import { errorAt } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme, refer } from '../check.ts';
import { inputFault } from './locate-input.ts';
import { allMentions } from './mentions.ts';

export const inputReferences = eachScheme((scheme, brand) =>
  allMentions(scheme, brand).flatMap(({ kind, node, scope }) => {
    if (kind !== 'input') return [];
    const known = scheme.sections.map(({ id }) => id);
    if (scope) known.push(scope.question.formId);
    if (node.section !== undefined && !known.includes(node.section)) {
      const what = 'a section of this scheme';
      return refer(brand, node, 'section', { rule: 'unknown-section', what, known });
    }
    const fault = inputFault(scheme.questionnaire, scope, node);
    if (!fault || isInDoubt(brand, node.input)) return [];
    return [errorAt(positionOf(node, 'input'), fault.rule, fault.message)];
  }),
);
