import { flatten, locateList, type Scope } from '#renderer/engine/index.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf, type Position } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachScheme } from '../check.ts';
import { inputFault } from './locate-input.ts';
import { allMentions, positionOfMention } from './mentions.ts';

export const listReferences = eachScheme((scheme, brand) => {
  const { questionnaire } = scheme;
  // One named list cannot hold another.
  const unlisted = { ...questionnaire, lists: new Map() };
  const loops = questionnaire.sections.flatMap(flatten).filter(({ kind }) => kind === 'loop');
  const members = [
    ...questionnaire.sections.map(({ id }) => id),
    ...loops.map(({ dottedName }) => dottedName).filter(Boolean),
  ];

  const check = (name: string, scope: Scope, at: Position, lists: string[]): Finding[] => {
    const [place] = locateList(unlisted, scope, name);
    if (place) {
      const fault = place.parent && inputFault(questionnaire, scope, { input: name });
      return fault?.rule === 'ambiguous-input' ? [errorAt(at, fault.rule, fault.message)] : [];
    }
    if (isInDoubt(brand, name)) return [];
    const what = lists.length > 0 ? 'a list, loop or section' : 'a loop or section';
    const message = members.includes(name)
      ? `"${name}" is inside another list, and cannot be seen from here. Go over that list first.`
      : notA(name, what, [...lists, ...members]);
    return [errorAt(at, 'unknown-list', message)];
  };

  return allMentions(scheme, brand).flatMap((mention) => {
    if (mention.kind !== 'list') return [];
    const { name, scope } = mention;
    const list = questionnaire.lists.get(name);
    if (list) return list.flatMap((member, at) => check(member, scope, positionOf(list, at), []));
    return check(name, scope, positionOfMention(mention), [...questionnaire.lists.keys()]);
  });
});
