import { sameValue } from '#foundation/data.ts';
import type { Validator, Validators } from '../evaluation.ts';
import { isMultipleOf } from './multiple-of.ts';
import { patternOf } from './pattern.ts';

/** What compileValidatorModule's text exports. */
export interface ValidatorModule {
  default: (require: (name: string) => unknown) => [string, Validator][];
  /** Patterns that the built-in matcher might take too long over. */
  linearPatterns?: string[];
  usesFormats?: boolean;
}

// Standalone code asks for these by name.
const runtime: Record<string, unknown> = {
  'ajv/dist/runtime/ucs2length': { default: (text: string): number => Array.from(text).length },
  'ajv/dist/runtime/equal': { default: sameValue },
  multipleOf: isMultipleOf,
  pattern: patternOf,
};

export const formatsName = 'ajv-formats/dist/formats';

export function link(module: ValidatorModule, fullFormats: unknown): Validators {
  return new Map(
    module.default((name) => (name === formatsName ? { fullFormats } : runtime[name])),
  );
}

/** Links a module after fetching what only some need: the formats, and a matcher that cannot backtrack. */
export async function loadValidators(module: ValidatorModule): Promise<Validators> {
  if (module.linearPatterns) {
    const { matchLinearly } = await import('./linear-pattern.ts');
    for (const source of module.linearPatterns) matchLinearly(source);
  }
  const formats = module.usesFormats ? await import('ajv-formats/dist/formats.js') : undefined;
  return link(module, formats?.fullFormats);
}
