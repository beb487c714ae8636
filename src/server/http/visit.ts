import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { LocalDate } from '#renderer/engine/calendar.ts';
import type { Translate } from '#renderer/engine/messages.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import type { ServedBrand } from '../brands/brands.ts';
import type { Services } from '../services.ts';

/** Where, when and in which language a request is made, whoever makes it. */
export interface Visit {
  brand: ServedBrand;
  now: Date;
  today: LocalDate;
  language: string;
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
  return { brand, now, today, language: code, translate };
}

function wantedLanguages({ headers }: FastifyRequest): string[] {
  return (headers['accept-language'] ?? '').split(',').map((tag) => tag.trim().slice(0, 2));
}

export function trackVisits(app: FastifyInstance, { brands, clock }: Services): void {
  app.decorateRequest('visit');
  app.addHook('onRequest', async (request) => {
    const brand = brands.forHost(request.hostname);
    request.visit = visitAt(brand, await clock.now(), wantedLanguages(request));
  });
}
