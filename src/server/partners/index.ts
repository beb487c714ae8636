// What other businesses call: their keys, a quote in one call, the event feed and webhooks.
export { partnersModule } from './module.ts';
export { enforceKeys } from './keys/access.ts';
export { listKeys, makeKey, revokeKey } from './keys/service.ts';
export type { KeyRow } from './keys/tables.ts';
export { withQuoteRequests, type AnswersSchema } from './quotes/request-schemas.ts';
export { placeEvents } from './events/positions.ts';
export { startWebhooks } from './webhooks/deliver.ts';
export {
  addEndpoint,
  endpointsOf,
  holdEndpoint,
  lockEndpoint,
  removeEndpoint,
  replay,
  skip,
  stateOf,
} from './webhooks/endpoints.ts';
export { pauseSeconds } from './webhooks/progress.ts';
export { secretOf } from './webhooks/send.ts';
export { webhookEndpoints, type Endpoint } from './webhooks/tables.ts';
