// What other businesses call: their keys, and a quote in one call.
export { partnersModule } from './module.ts';
export { enforceKeys } from './keys/access.ts';
export { listKeys, makeKey, revokeKey } from './keys/service.ts';
export type { KeyRow } from './keys/tables.ts';
export { withQuoteRequests, type AnswersSchema } from './quotes/request-schemas.ts';
