// `coverform/renderer`: the forms, for a React app that has nothing to do with insurance.
export type {
  Answers,
  Condition,
  Form as FormConfig,
  FormWording,
  Input,
} from '#schemas/generated/config.ts';
export { linkValidators } from './engine/schemas/link-validators.ts';
export { loadValidators } from './engine/schemas/validator-module.ts';
export { AnswerSummary, type AnswerSummaryProps } from './react/answer-summary.tsx';
export type { Field } from './react/field.ts';
export type { FileStore } from './react/file-store.ts';
export { Form, type FormProps, type Keeper, type ServerError } from './react/form.tsx';
export { FormsProvider, type Forms } from './react/forms-provider.tsx';
export type { LookupPort } from './react/lookup-port.ts';
export type { Widget } from './widgets/components.ts';
export { accept, blank, refuse } from './widgets/definition.ts';
