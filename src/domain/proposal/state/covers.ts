import { onceFor } from '#foundation/memo.ts';
import type { Input, ResolvedProduct } from '#schemas/generated/config.ts';
import { answerFor } from './disclosure.ts';
import type { ProposalState } from './proposal.ts';

const coverInputsOf = onceFor(({ sections }: ResolvedProduct) =>
  sections.flatMap(({ inputs }) => inputs).filter(({ meta }) => meta?.coverCode !== undefined),
);

/** The question whose yes asks for an optional cover, if there is one. */
export function inputForCover(product: ResolvedProduct, coverCode: string): Input | undefined {
  return coverInputsOf(product).find(({ meta }) => meta?.coverCode === coverCode);
}

/** Undefined until the customer has decided. */
export function coverChoice(
  product: ResolvedProduct,
  state: ProposalState,
  coverCode: string,
): boolean | undefined {
  const input = inputForCover(product, coverCode);
  const choice = input ? answerFor(state.disclosure, input.name) : state.coverChoices[coverCode];
  return typeof choice === 'boolean' ? choice : undefined;
}
