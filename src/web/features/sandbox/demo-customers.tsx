import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DemoStory } from '#schemas/generated/api.ts';
import { publicApi } from '#web/api/client/calls.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath, homePath } from '#web/shared/navigation/paths.ts';
import { IconDisc, type IconName } from '#web/ui/icon.tsx';
import { useSite } from '#web/ui/site.ts';
import { passingTimeMs } from './clock-control.tsx';
import { enterAs } from './enter-as.ts';

/** These make many customers, and then show staff's view of them. */
const crowds = {
  desk: { route: '/sandbox/work', screen: adminPath },
  business: { route: '/sandbox/business', screen: `${adminPath}/business` },
} as const;

type Choice = DemoStory | keyof typeof crowds;

const isCrowd = (story: Choice): story is keyof typeof crowds => story in crowds;

const stories: [Choice, IconName][] = [
  ['new', 'vehicle'],
  ['midTerm', 'document'],
  ['arrears', 'alert'],
  ['renewal', 'calendar'],
  ['desk', 'lock'],
  ['business', 'bank'],
];

async function play(story: Choice): Promise<void> {
  const timeoutMs = passingTimeMs;
  if (!isCrowd(story))
    return enterAs(
      await publicApi.post('/sandbox/customers', { body: { story }, timeoutMs }),
      homePath,
    );
  await publicApi.post(crowds[story].route, { timeoutMs });
  enterAs(await publicApi.post('/sandbox/admin'), crowds[story].screen, true);
}

export function DemoCustomers(): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<Choice>();
  const { adminSignIn } = useSite();
  const offered = stories.filter(([story]) => !isCrowd(story) || adminSignIn);
  const { run, pending } = useAction(async (story: Choice) => {
    setChosen(story);
    await play(story);
  });
  return (
    <div className="stack">
      <p className="muted" role="status">
        {t(`sandbox.customers.${pending ? 'making' : 'intro'}`)}
      </p>
      <div className="sandbox-stories">
        {offered.map(([story, icon]) => (
          <button
            key={story}
            aria-disabled={pending}
            aria-busy={pending && story === chosen}
            onClick={() => run(story)}
          >
            <IconDisc name={icon} />
            <span>
              <strong>{t(`sandbox.customers.${story}.title`)}</strong>{' '}
              <span className="small muted">{t(`sandbox.customers.${story}.text`)}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
