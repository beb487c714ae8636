import type { FastifyInstance, FastifyReply } from 'fastify';
import { isLocalDate } from '#foundation/calendar.ts';
import type { Claim } from '#schemas/generated/api.ts';
import { htmlTemplate, wordsUnder, type Database, type Visit } from '#server/platform/index.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { formParts, notice, sendMissingPage, sendPage, type FormFault } from '../hosted/page.ts';
import { atomically } from '../records.ts';
import { reportClaim, type Insurer } from './report.ts';
import { claimPagePath, notificationsIn, type Notification } from './simulator.ts';

const claimTypes = ['ACCIDENT', 'THEFT', 'FIRE', 'GLASS'];

type Loss = Pick<Claim, 'claimType' | 'occurredDate'>;

const latestDay = ({ today }: Visit, { lastDay }: Notification): string =>
  lastDay < today ? lastDay : today;

function faultIn(visit: Visit, notification: Notification, loss: Loss): FormFault | undefined {
  const { claimType, occurredDate: day } = loss;
  const isCovered =
    isLocalDate(day) && day >= notification.firstDay && day <= latestDay(visit, notification);
  const field = claimTypes.includes(claimType) ? !isCovered && 'occurredDate' : 'claimType';
  return field ? { field, message: `simulator.claim.faults.${field}` } : undefined;
}

const template = htmlTemplate(`<form method="post"><h2>{{ say.heading }}</h2>
<div><label for="claimType">{{ say.type }}</label><select id="claimType" name="claimType">
{% for type in claimTypes %}<option value="{{ type }}" {% if type == loss.claimType %}selected{% endif %}>{{ types[type] }}</option>{% endfor %}
</select></div>
<div><label for="occurredDate">{{ say.date }}</label>
<input id="occurredDate" name="occurredDate" type="date" value="{{ loss.occurredDate }}"
{% if fault.field == 'occurredDate' %}aria-invalid="true" aria-describedby="fault" autofocus{% endif %}></div>
{{ alert | raw }}<button>{{ say.submit }}</button></form>
<div class="terms"><p>{{ say.help }} <a href="{{ privacyPolicyUrl }}">{{ say.privacy }}</a></p></div>`);

function claimForm(visit: Visit, notification: Notification, typed?: Loss): string {
  const { claim, telephone, email, privacyPolicyUrl } = notification;

  const loss = claim ?? typed ?? { claimType: '', occurredDate: latestDay(visit, notification) };
  const fault = claim
    ? { field: '', message: 'simulator.claim.undelivered' }
    : typed && faultIn(visit, notification, typed);
  const say = wordsUnder(visit, 'simulator.claim', { telephone, email });
  const types = wordsUnder(visit, 'simulator.claim.types');
  const parts = formParts(visit, 'simulator.claim', {}, fault);
  return template({ ...parts, say, types, claimTypes, loss, fault, privacyPolicyUrl });
}

function respond(reply: FastifyReply, notification?: Notification, typed?: Loss): FastifyReply {
  if (!notification) return sendMissingPage(reply);
  const { visit } = reply.request;
  const { policyNumber, insuredName, callbackUrl, isDelivered } = notification;
  if (isDelivered && typed) return reply.redirect(new URL(callbackUrl).href, 303);
  return sendPage(reply, {
    title: visit.translate('simulator.claim.title'),
    description: visit.translate('simulator.claim.description', { policyNumber, insuredName }),
    backUrl: callbackUrl,
    action: isDelivered
      ? notice(visit, 'simulator.claim.sent')
      : claimForm(visit, notification, typed),
  });
}

/** What stands in for a claims handler's pages. */
export async function claimPage(
  app: FastifyInstance,
  { db, ...insurer }: Insurer & { db: Database },
): Promise<void> {
  acceptFormBodies(app);

  app.get<FormRoute>(`${claimPagePath}/:id`, async ({ params }, reply) =>
    respond(reply, await notificationsIn(db).get(params.id)),
  );

  app.post<FormRoute>(`${claimPagePath}/:id`, async ({ visit, params: { id }, body }, reply) => {
    const loss = {
      claimType: body?.get('claimType') ?? '',
      occurredDate: body?.get('occurredDate') ?? '',
    };
    const notification = await atomically(
      db,
      'claims',
      async (tx): Promise<Notification | undefined> => {
        const found = await notificationsIn(tx).get(id);
        if (!found || found.claim || faultIn(visit, found, loss)) return found;
        const { insuredName } = found;
        const claimReference = `CL-${id.slice(-10)}`;
        const claim: Claim = {
          claimReference,
          insuredName,
          status: 'ACTIVE',
          ...loss,
        };
        await notificationsIn(tx).put(id, { ...found, claim });
        return { ...found, claim };
      },
    );
    // The insurer hears first, so that the claim is listed when the browser gets back.
    if (
      notification?.claim &&
      (await reportClaim(insurer, { policyId: notification.policyId, claim: notification.claim }))
    ) {
      notification.isDelivered = true;
      await notificationsIn(db).put(id, notification);
    }
    return respond(reply, notification, loss);
  });
}
