// The form engine. It has no React, and runs in a browser and on Node alike.
export { comparableAnswer, entriesOf, membersOf } from './answers.ts';
export {
  decideApplies,
  decideVisible,
  isReadOnly,
  isRequired,
  problemsAt,
  takeReading,
  withdrawnOptions,
} from './assess.ts';
export {
  keptSections,
  problemsUnder,
  validAnswers,
  visiblePlaces,
  type PlacedProblem,
} from './collect.ts';
export { order, passes } from './compare.ts';
export {
  conditionsIn,
  conditionsOf,
  factsTestedBy,
  factsUsedBy,
  operandsOf,
} from './dependencies.ts';
export { applyEdits, type Edit } from './edits.ts';
export { evaluate } from './evaluate.ts';
export type {
  Context,
  Environment,
  Evaluation,
  Judging,
  Observer,
  Problem,
  ReferenceData,
  TableReading,
  Validator,
  Validators,
  Viewer,
} from './evaluation.ts';
export { exactValue, expressionValue, factValue, holds } from './expressions.ts';
export { decide, judgeContext, testsIn, testsTheViewer, type Test, type Truth } from './logic.ts';
export { exact, isArithmetic, operationOf, type Operation } from './numbers.ts';
export { openPages, pagesOf, type OpenPage, type Page } from './pages.ts';
export {
  childPlace,
  childPlaces,
  descend,
  entryPlace,
  formPlace,
  isLoop,
  locate,
  locateList,
  pathWithin,
  rootPlace,
  sheetOf,
  type Place,
  type Scope,
  type Target,
} from './places.ts';
export { projectQuestions } from './projection.ts';
export {
  buildQuestionnaire,
  flatten,
  storedSchemaOf,
  type Question,
  type Questionnaire,
  type QuestionnaireSource,
} from './questionnaire.ts';
export { brokenRules, dateRange } from './rules.ts';
export {
  compileValidatorModule,
  compileValidators,
  createAnswerAjv,
} from './schemas/compile-validators.ts';
export { loadValidators } from './schemas/validator-module.ts';
export { securePattern } from './schemas/pattern-safety.ts';
export { patternOf } from './schemas/pattern.ts';
export { formatExamples } from './schemas/schema-problem.ts';
export { entryOrigin, maxEntries, shapeProblems } from './shape.ts';
export { findRate } from './tables/find-rate.ts';
export { indexOf, slotOf, type Branch, type Edge } from './tables/rate-index.ts';
export { columnOf, keysOf, keyText, type Key } from './tables/rate-table.ts';
export {
  describeProblem,
  limitsOf,
  wordingOf,
  type Translate,
  type Voice,
} from './words/messages.ts';
export {
  quoterOf,
  spokenWording,
  summarise,
  summariseValue,
  wordingAt,
  type SummaryRow,
} from './words/summary.ts';
export { createI18n, createTranslator, translateWith } from './words/translator.ts';
export { filledKeys, fillQuotes, inputsQuotedIn } from './words/quotes.ts';
