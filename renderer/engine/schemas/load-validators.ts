import type { Validators } from '../evaluation.ts';
import { linkValidators, type ValidatorModule } from './link-validators.ts';

/** Links a module, after fetching the matcher that cannot backtrack if any pattern needs it. */
export async function loadValidators(module: ValidatorModule): Promise<Validators> {
  if (module.linearPatterns) {
    const { matchLinearly } = await import('./linear-pattern.ts');
    for (const source of module.linearPatterns) matchLinearly(source);
  }
  return linkValidators(module);
}
