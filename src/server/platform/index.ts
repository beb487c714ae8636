// What every module stands on: the database, HTTP, jobs, deadlines, limits, mail and the audit trail.
export { platformModule, type ServerModule } from './module.ts';
export { changesBetween } from './audit/changes.ts';
export { recordAudit } from './audit/record.ts';
export { auditEntries } from './audit/tables.ts';
export { brandImages, onPort, serveBrands, type Brands, type ServedBrand } from './brands.ts';
export { systemClock, type Clock } from './clock.ts';
export {
  instant,
  migrations,
  type Connection,
  type Database,
  type Opening,
} from './db/database.ts';
export { openEmbedded } from './db/embedded.ts';
export { FolderInUse } from './db/folder-lock.ts';
export { storeOnce, storeSealedOnce, type Secrets } from './db/installation.ts';
export { isDatabaseOutage } from './db/outage.ts';
export { openPostgres } from './db/postgres.ts';
export { placeholder, prepared } from './db/prepared.ts';
export { nestedRows, placeholdersFor, withDefaults } from './db/rows.ts';
export { defineDeadline, setDeadline, type Deadline, type Due } from './deadlines/deadline.ts';
export { meetEarly } from './deadlines/meet-early.ts';
export { runDue } from './deadlines/run-due.ts';
export { deadlines } from './deadlines/tables.ts';
export { blankEvents, recordEvent } from './events/record.ts';
export { events, type EventContent } from './events/tables.ts';
export { fileColumns, inspectFile } from './files/columns.ts';
export { freeFileName } from './files/file-name.ts';
export { confirmAccepted } from './files/inspect.ts';
export { readFile, type SentFile } from './files/read-file.ts';
export { sendFile, type KeptFile } from './files/send-file.ts';
export type {
  AccountNews,
  BoughtPolicy,
  Delivery,
  EndpointControls,
  EndpointState,
  Hooks,
  Repricing,
} from './hooks.ts';
export {
  bearerToken,
  isScope,
  scopes,
  type Actor,
  type Partner,
  type Scope,
} from './http/access.ts';
export { fileOf, listOf, noContent, shape, text, withShapes, type Api } from './http/api.ts';
export { allowCompression, compress } from './http/compression.ts';
export { handleError } from './http/error-handler.ts';
export { htmlTemplate, wordsUnder } from './http/html.ts';
export { acceptJsonBodies, maxBodyBytes } from './http/json-body.ts';
export { describeApi } from './http/open-api.ts';
export {
  AmountChanged,
  ApiProblem,
  CardDeclined,
  found,
  invalidField,
  notFound,
  TooManyRequests,
} from './http/problem.ts';
export { returnAddress } from './http/return-address.ts';
export { addSecurityHeaders } from './http/security-headers.ts';
export { linkMinutes, readLink, signLink } from './http/signed-links.ts';
export { trackVisits, visitAt, type Visit } from './http/visit.ts';
export { honourIdempotencyKeys } from './idempotency/hooks.ts';
export { keyedWrites } from './idempotency/tables.ts';
export { defineJob, type Job, type JobName, type Jobs } from './jobs/job.ts';
export { openJobQueue } from './jobs/queue.ts';
export { clientNetwork, isAddressOrRange, isLoopback } from './limits/addresses.ts';
export { countUse, countWrongGuess, forgetUses, type RateLimit } from './limits/limiter.ts';
export { countAgainst, defaultRates, enforceRates, type Rates } from './limits/rates.ts';
export { composeMail, type MailRequest } from './mail/compose.ts';
export { sendMailJob } from './mail/send-job.ts';
export { sentMails } from './mail/tables.ts';
export { loggerOptions } from './monitoring/logging.ts';
export { requestIdOf, sendRequestIds } from './monitoring/request-id.ts';
export { monitoringRoutes, type MonitoringOptions } from './monitoring/routes.ts';
export {
  brandOf,
  type Mode,
  type ProductArchive,
  type Providers,
  type Services,
} from './services.ts';
export type { BrandKeys, BrandSignIn, IssuerSettings, OutsideIssuer, SignIn } from './sign-in.ts';
export { StartupError } from './startup-error.ts';
export {
  alreadyDecided,
  closeWork,
  decideWork,
  findOpenWork,
  lockOpenWork,
  workTaken,
  openWork,
  type NewWork,
  type WorkKey,
} from './work/items.ts';
export { workItems, type WorkRow } from './work/tables.ts';
