// `coverform/renderer/validators`: apart from the rest, because Ajv compiles with `new Function`.
import type { Validators } from './engine/evaluation.ts';
import { buildQuestionnaire, type QuestionnaireSource } from './engine/questionnaire.ts';
import { compileValidatorModule, compileValidators } from './engine/schemas/compile-validators.ts';

export function validatorsFor(questions: QuestionnaireSource): Validators {
  return compileValidators(buildQuestionnaire(questions));
}

/** The text of a module for `linkValidators`, to write at build time where `eval` is forbidden. */
export function validatorModuleFor(questions: QuestionnaireSource): string {
  return compileValidatorModule(buildQuestionnaire(questions));
}
