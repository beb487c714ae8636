// What a change to a proposal and a change to a policy have in common.
import { voiceOf, type Product } from '#domain/product.ts';
import { describeRefusal, type Refusal } from '#domain/proposal/changes/refusals.ts';
import type { AnswerRecord } from '#domain/proposal/state/proposal.ts';
import { actorOf, type Caller } from '#server/identity/index.ts';
import { ApiProblem, listErrors } from '#server/platform/index.ts';

export function answerRecord(caller: Caller, product: Product): AnswerRecord {
  const { now, language } = caller;
  return { by: actorOf(caller), at: now.toISOString(), language, configHash: product.hash };
}

export function refuseChanges(
  product: Product,
  refusals: readonly Refusal[],
  caller: Caller,
): never {
  const voice = voiceOf(product, caller.translate, caller.language);
  const errors = refusals.map((refusal) => describeRefusal(refusal, voice));
  if (errors.some(({ code }) => code === 'changedElsewhere')) {
    throw new ApiProblem(409, 'changed-elsewhere', listErrors(errors), errors);
  }
  throw errors.some(({ code }) => code === 'forbidden' || code === 'readOnly')
    ? new ApiProblem(403, 'forbidden-change', listErrors(errors), errors)
    : new ApiProblem(422, 'invalid-change', listErrors(errors), errors);
}
