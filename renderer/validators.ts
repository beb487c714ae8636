// `coverform/renderer/validators`: apart from the rest, because Ajv compiles with `new Function`.
import type { Validators } from './engine/evaluation.ts';
import { buildQuestionnaire, type Questionnaire } from './engine/questionnaire.ts';
import { compileValidatorModule, compileValidators } from './engine/schemas/compile-validators.ts';
import { withWidgets, type OwnQuestions } from './widgets/own-widgets.ts';

/** A schema is the same whichever widget reads the answer. */
const questionnaireOf = (questions: OwnQuestions<string>): Questionnaire =>
  buildQuestionnaire(withWidgets(questions, () => undefined));

export function validatorsFor(questions: OwnQuestions<string>): Validators {
  return compileValidators(questionnaireOf(questions));
}

/** The text of a module for `linkValidators`, to write at build time where `eval` is forbidden. */
export function validatorModuleFor(questions: OwnQuestions<string>): string {
  return compileValidatorModule(questionnaireOf(questions));
}
