import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DemoStory } from '#schemas/generated/api.ts';
import { publicApi } from '#web/api/client/calls.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { IconDisc, type IconName } from '#web/ui/icon.tsx';
import { passingTimeMs } from './clock-control.tsx';
import { enterAs } from './enter-as.ts';

const stories: [DemoStory, IconName][] = [
  ['new', 'vehicle'],
  ['midTerm', 'document'],
  ['arrears', 'alert'],
  ['renewal', 'calendar'],
];

export function DemoCustomers(): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<DemoStory>();
  const { run, pending } = useAction(async (story: DemoStory) => {
    setChosen(story);
    enterAs(
      await publicApi.post('/sandbox/customers', { body: { story }, timeoutMs: passingTimeMs }),
      homePath,
    );
  });
  return (
    <div className="stack">
      <p className="muted" role="status">
        {t(`sandbox.customers.${pending ? 'making' : 'intro'}`)}
      </p>
      <div className="sandbox-stories">
        {stories.map(([story, icon]) => (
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
