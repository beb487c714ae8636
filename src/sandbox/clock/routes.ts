import { isLocalDate } from '#foundation/calendar.ts';
import { ApiProblem, shape, type Api } from '#server/platform/index.ts';
import { passTime, type World } from './pass-time.ts';

function readInstant(text: string, now: Date): Date {
  const refuse = (code: string, message: string): ApiProblem =>
    new ApiProblem(422, 'invalid-time', `now: ${message}`, [{ path: 'now', code, message }]);
  const instant = new Date(text);
  const isIso = isLocalDate(text.slice(0, 10)) && /^.{10}(T.+(Z|[+-]\d\d:\d\d))?$/.test(text);
  if (!isIso || Number.isNaN(instant.getTime())) {
    throw refuse('invalid', 'It must be an ISO date, or a date-time with its offset.');
  }
  // The clock runs on between a reading and the move that sends that reading back.
  const graceMs = 5000;
  if (instant.getTime() + graceMs >= now.getTime()) return instant < now ? now : instant;
  throw refuse('earliest', `The clock only moves forward, and it is ${now.toISOString()}.`);
}

export function clockRoutes(sandbox: Api, world: World): void {
  const response = { 200: shape('SandboxClock') };

  sandbox.get('/clock', { schema: { response } }, ({ visit }) => ({
    now: visit.now.toISOString(),
  }));

  sandbox.post(
    '/clock',
    { schema: { body: shape('SandboxClock'), response } },
    async ({ visit, body }) => {
      const instant = readInstant(body.now, visit.now);
      const { timeZone } = visit.brand.settings.formats;
      await world.clock.inTurn(() => passTime(world, instant, timeZone));
      return { now: instant.toISOString() };
    },
  );
}
