import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme, refer } from '../check.ts';
import { placesIn } from '../references/mentions.ts';

export const finds = eachScheme(({ questionnaire }, brand) =>
  placesIn(questionnaire).flatMap(({ question, parent }) => {
    const { meta } = question.input;
    if (meta?.finds === undefined || !parent) return [];
    const siblings = parent.question.children;
    const type = siblings.get(meta.finds)?.input.type;
    if (type === 'vehicle') return [];
    if (type) {
      const message = `"${meta.finds}" is a ${type} input, and a search can fill only a vehicle.`;
      return [errorAt(positionOf(meta, 'finds'), 'wrong-widget', message)];
    }
    const what = 'an input beside this one';
    return refer(brand, meta, 'finds', {
      rule: 'unknown-input',
      what,
      known: [...siblings.keys()],
    });
  }),
);
