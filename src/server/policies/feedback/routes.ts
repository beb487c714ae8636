import { noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { feedback } from './tables.ts';

export function feedbackRoutes(api: Api, { db }: Services): void {
  api.post(
    '/insights/feedback',
    {
      config: { access: 'session', blockedForAdmins: true },
      schema: {
        summary: 'Rate a purchase, a cancellation or a change',
        body: shape('Feedback'),
        response: { 204: noContent },
      },
    },
    async ({ caller, body: { type, rating, comment, tags = {} } }) => {
      await db.insert(feedback).values({
        brand: caller.brand.id,
        ownerId: caller.ownerId,
        type,
        rating,
        comment: comment?.trim() || null,
        tags,
        createdAt: caller.now,
      });
    },
  );
}
