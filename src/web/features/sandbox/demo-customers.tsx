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

/** `desk` is several customers, each with something that waits for staff. */
type Choice = DemoStory | 'desk';

const stories: [Choice, IconName][] = [
  ['new', 'vehicle'],
  ['midTerm', 'document'],
  ['arrears', 'alert'],
  ['renewal', 'calendar'],
  ['desk', 'lock'],
];

async function play(story: Choice): Promise<void> {
  const timeoutMs = passingTimeMs;
  if (story !== 'desk')
    return enterAs(
      await publicApi.post('/sandbox/customers', { body: { story }, timeoutMs }),
      homePath,
    );
  await publicApi.post('/sandbox/work', { timeoutMs });
  enterAs(await publicApi.post('/sandbox/admin'), adminPath, true);
}

export function DemoCustomers(): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<Choice>();
  const { adminSignIn } = useSite();
  const offered = stories.filter(([story]) => story !== 'desk' || adminSignIn);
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
