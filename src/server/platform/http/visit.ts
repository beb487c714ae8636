import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Translate } from '#renderer/engine/index.ts';
import type { ServedBrand } from '../brands.ts';
import type { Services } from '../services.ts';

/** Where, when and in which language a request is made, whoever makes it. */
export interface Visit {
  brand: ServedBrand;
  /** Where links and return addresses lead, with no slash at the end. */
  origin: string;
  now: Date;
  today: LocalDate;
  language: string;
  /** False when the language is only the brand's default, as it is for a job or a webhook. */
  languageWanted: boolean;
  translate: Translate;
}

declare module 'fastify' {
  interface FastifyRequest {
    visit: Visit;
  }
}

export function visitAt(brand: ServedBrand, now: Date, languages: readonly string[] = []): Visit {
  const { code, translate } = brand.language(languages);
  const today = dateAt(now, brand.settings.formats.timeZone);
  const speech = { language: code, languageWanted: languages.includes(code), translate };
  return { brand, origin: brand.settings.origin, now, today, ...speech };
}

/** What was chosen with the app's switch, then the browser's own languages. */
function wantedLanguages({ headers }: FastifyRequest): string[] {
  const chosen = /(?:^|;\s*)language=([a-z]{2})(?:;|$)/.exec(headers.cookie ?? '')?.slice(1) ?? [];
  const accepted = (headers['accept-language'] ?? '').split(',');
  return [...chosen, ...accepted.map((tag) => tag.trim().slice(0, 2).toLowerCase())];
}

/** A sandbox is reached on any port and under any name, so its links follow the request. */
function requestedOrigin({ protocol, host }: FastifyRequest): string | undefined {
  const address = `${protocol}://${host}`;
  return URL.canParse(address) ? new URL(address).origin : undefined;
}

export function trackVisits(app: FastifyInstance, { brands, clock, mode }: Services): void {
  app.decorateRequest('visit');
  app.addHook('onRequest', async (request) => {
    const brand = brands.forHost(request.hostname);
    const visit = visitAt(brand, await clock.now(), wantedLanguages(request));
    const origin = (mode === 'sandbox' && requestedOrigin(request)) || visit.origin;
    request.visit = { ...visit, origin };
  });
}
