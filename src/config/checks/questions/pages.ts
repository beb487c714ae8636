import { flatten, pagesOf } from '#renderer/engine/index.ts';
import type { Input } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { keyPositionOf, positionOf } from '../../source/positions.ts';
import { eachScheme } from '../check.ts';

/** The addresses of a section's list of answers, and of a repeating section's entries. */
const taken = ['check', 'profile'];

const refuse = (input: Input, message: string): Finding =>
  errorAt(positionOf(input, 'page' in input ? 'page' : 'name'), 'invalid-page', message);

export const pages = eachScheme(({ questionnaire, settings }, brand) =>
  [...questionnaire.forms.values()].flatMap((root) => {
    const form = brand.forms.get(root.id);
    if (!form) return [];
    const nested = flatten(root)
      .filter(({ dottedName, input }) => dottedName.includes('.') && input.page !== undefined)
      .map(({ input }) =>
        refuse(input, 'A group or a loop stays on one page. Put "page" on that.'),
      );
    const split = pagesOf(form);
    const isStep =
      questionnaire.sections.includes(root) &&
      form.id !== settings.beforeWeBegin &&
      form.source !== 'PROMOTION';
    if (split.length > 0 && !isStep) {
      const first = form.inputs.find(({ page }) => page !== undefined);
      const at = first ? keyPositionOf(first, 'page') : keyPositionOf(form, 'onePerPage');
      const message = `"${form.id}" is always one page. Only the sections of a quote can be split.`;
      return [errorAt(at, 'invalid-page', message)];
    }
    const pageOf = (name = ''): string | undefined =>
      split.find(({ names }) => names.includes(name))?.id;
    const order = form.inputs.map(({ name }) => pageOf(name));
    return nested.concat(
      form.inputs.flatMap((input, at) => {
        const id = order[at];
        if (id === undefined) return [];
        if (taken.includes(id))
          return refuse(input, `A page cannot be called "${id}". Give it another "page".`);
        const { finds } = input.meta ?? {};
        if ((pageOf(finds) ?? id) !== id) {
          return refuse(input, `This search fills "${finds}", so the two must share a page.`);
        }
        const isBack = order[at - 1] !== id && order.indexOf(id) < at;
        return isBack
          ? refuse(input, `The inputs of the page "${id}" must be next to each other.`)
          : [];
      }),
    );
  }),
);
