import { fullFormats } from 'ajv-formats/dist/formats.js';
import { sameValue } from '#foundation/data.ts';
import type { Validator, Validators } from '../evaluation.ts';
import { isMultipleOf } from './multiple-of.ts';
import { patternOf } from './pattern.ts';

/** What compileValidatorModule's text exports. */
export interface ValidatorModule {
  default: (require: (name: string) => unknown) => [string, Validator][];
  /** Patterns that the built-in matcher might take too long over. */
  linearPatterns?: string[];
}

// Standalone code asks for these by name.
const runtime: Record<string, unknown> = {
  'ajv/dist/runtime/ucs2length': { default: (text: string): number => Array.from(text).length },
  'ajv/dist/runtime/equal': { default: sameValue },
  'ajv-formats/dist/formats': { fullFormats },
  multipleOf: isMultipleOf,
  pattern: patternOf,
};

export function linkValidators(module: ValidatorModule): Validators {
  return new Map(module.default((name) => runtime[name]));
}
