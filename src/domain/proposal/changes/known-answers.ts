import { isList, isRecord, valueUnder } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import type { Answers, Form, Input } from '#schemas/generated/config.ts';
import { questionsFor, type Product, type Situation } from '../../product.ts';
import { subjectOf, type Disclosure, type Subject } from '../state/disclosure.ts';

const inputsByOwner = onceFor((sections: readonly Form[]): Record<keyof Disclosure, Input[]> => {
  const about = (subject: Subject): Input[] =>
    sections.flatMap((form) =>
      form.inputs.filter((input) => !form.repeat && subjectOf(form, input) === subject),
    );
  return {
    quote: about('quote'),
    asset: about('asset'),
    policyholder: about('policyholder'),
    others: sections.flatMap(({ repeat, inputs }) => (repeat ? inputs : [])),
  };
});

/** Without whatever answers no question among these. */
export function answersTo(inputs: readonly Input[], data: unknown): Answers {
  const answers: Answers = {};
  for (const { name, inputs: children } of inputs) {
    const value = valueUnder(data, name);
    if (value === undefined) continue;
    if (children && isList(value)) answers[name] = value.map((entry) => answersTo(children, entry));
    else answers[name] = children && isRecord(value) ? answersTo(children, value) : value;
  }
  return answers;
}

/** Leaves out the answers to questions that this viewer's browser is never told of. */
export function knownAnswers(
  product: Product,
  { quote, asset, policyholder, others }: Disclosure,
  { viewer }: Situation,
): Disclosure {
  const inputs = inputsByOwner(questionsFor(product, viewer).sections);
  return {
    quote: answersTo(inputs.quote, quote),
    asset: answersTo(inputs.asset, asset),
    policyholder: answersTo(inputs.policyholder, policyholder),
    others: others.map((other) => ({ ...other, data: answersTo(inputs.others, other.data) })),
  };
}
