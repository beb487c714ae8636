// What other businesses call: their keys, and a quote in one call.
export { partnersModule } from './module.ts';
export { enforceKeys } from './keys/access.ts';
export { makeKey } from './keys/service.ts';
