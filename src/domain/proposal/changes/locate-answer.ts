import { descend, entryPlace, formPlace, type Place, type Target } from '#renderer/engine/index.ts';
import type { Product } from '../../product.ts';
import { profileCodeAt, subjectOf, type Disclosure } from '../state/disclosure.ts';
import type { AnswerUpdate } from './read-changes.ts';

/** Where the questionnaire asks for the answer that a change names. */
export function locateAnswer(
  product: Product,
  disclosure: Disclosure,
  { path, subject, profileCode }: Omit<AnswerUpdate, 'value'>,
): Target | undefined {
  const names = path.split('.');
  const form = product.definition.sections.find((section) => {
    const input = section.inputs.find(({ name }) => name === names[0]);
    if (!input || Boolean(section.repeat) !== Boolean(profileCode)) return false;
    return subject === undefined || subjectOf(section, input) === subject;
  });
  const question = form && product.questionnaire.forms.get(form.id);
  if (!question) return undefined;
  const index = disclosure.others.findIndex((other) => other.profileCode === profileCode);
  const place = formPlace(question);
  return descend(profileCode ? entryPlace(place, String(index)) : place, names);
}

/** The key under which a place's answer is recorded: see ProposalState.records. */
export function recordKey(product: Product, disclosure: Disclosure, place: Place): string {
  const { formId, dottedName } = place.question;
  const form = product.definition.sections.find(({ id }) => id === formId);
  const input = form?.inputs.find(({ name }) => name === dottedName.split('.')[0]);
  const isMain = form && input && !form.repeat;
  return `${isMain ? subjectOf(form, input) : profileCodeAt(disclosure, place)}.${dottedName}`;
}
