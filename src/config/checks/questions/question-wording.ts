import { valueAt } from '#foundation/data.ts';
import { flatten } from '#renderer/engine/index.ts';
import { errorAt } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { nearest } from '../../suggest.ts';
import { eachScheme } from '../check.ts';

export const questionWording = eachScheme(({ questionnaire }, brand) =>
  [...brand.wording].flatMap(([language, { forms }]) =>
    [...questionnaire.forms].flatMap(([id, root]) => {
      const [form, wording] = [brand.forms.get(id), forms.get(id)];
      if (!wording) {
        const message = `"${id}" has no words. Add ${id}.json to wording/${language}/sections/ or forms/.`;
        return form ? [errorAt(positionOf(form, 'id'), 'missing-wording', message)] : [];
      }
      const { questions } = wording;
      const asked = flatten(root).slice(1);
      if (!questions || (isDamaged(wording) && Object.keys(questions).length === 0)) return [];
      return asked.flatMap(({ kind, dottedName, input }) => {
        const words = valueAt(questions, [dottedName]) ? questions[dottedName] : undefined;
        if (kind === 'group' || words?.label?.trim() || isDamaged(words)) return [];
        if (isInDoubt(brand, dottedName)) return [];
        const spare = Object.keys(questions).filter(
          (name) => !asked.some((each) => each.dottedName === name),
        );
        const slip = nearest(dottedName, spare);
        const advice = slip ? ` Is "${slip}" there meant for it?` : '';
        const message = `"${dottedName}" has no "label" in the wording of "${id}" (${language}).${advice}`;
        return [errorAt(positionOf(input, 'name'), 'missing-wording', message)];
      });
    }),
  ),
);
