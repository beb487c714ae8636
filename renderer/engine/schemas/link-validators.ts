import { fullFormats } from 'ajv-formats/dist/formats.js';
import type { Validators } from '../evaluation.ts';
import { link, type ValidatorModule } from './validator-module.ts';

export function linkValidators(module: ValidatorModule): Validators {
  return link(module, fullFormats);
}
