import { errorAt } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme, refer, sectionsOf } from '../check.ts';
import { inputFault } from './locate-input.ts';
import { allMentions } from './mentions.ts';

export const inputReferences = eachScheme((scheme, brand) =>
  allMentions(scheme, brand).flatMap(({ kind, node, scope }) => {
    if (kind !== 'input') return [];
    const sections = sectionsOf(scheme);
    const known = sections.known.concat(scope?.question.formId ?? []);
    if (node.section !== undefined && !known.includes(node.section)) {
      return refer(brand, node, 'section', { ...sections, known });
    }
    const fault = inputFault(scheme.questionnaire, scope, node);
    if (!fault || isInDoubt(brand, node.input)) return [];
    return [errorAt(positionOf(node, 'input'), fault.rule, fault.message)];
  }),
);
