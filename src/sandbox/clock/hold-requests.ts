import type { RequestListener } from 'node:http';
import type { SandboxClock } from './clock.ts';

/** What the server and the simulators say to each other, which a flashback cannot do without. */
const ownTraffic =
  /^\/(api\/webhooks|sandbox\/(stripe|gocardless|onfido|claims|dvsa|loqate|endpoint))\//;

/** Keeps everyone else out of a flashback: their requests wait for the present. */
export function holdRequests(clock: SandboxClock, answer: RequestListener): RequestListener {
  const admit: RequestListener = (request, response) => {
    const present = ownTraffic.test(request.url ?? '') ? undefined : clock.present();
    if (present) void present.then(() => admit(request, response));
    else answer(request, response);
  };
  return admit;
}
