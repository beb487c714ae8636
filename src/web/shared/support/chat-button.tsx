import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Site } from '#schemas/generated/api.ts';
import { contactPath } from '#web/shared/navigation/paths.ts';
import { Icon } from '#web/ui/icon.tsx';
import { linkTo } from '#web/ui/link-to.ts';
import { useSite } from '#web/ui/site.ts';

export function chatUrlOf({ support }: Site): string {
  return support.chatUrl ?? contactPath;
}

export function ChatButton(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  return (
    <Button variant="secondary" component={Link} {...linkTo(chatUrlOf(site))}>
      <Icon name="chat" />
      {t(site.support.chatUrl ? 'shell.chat' : 'shell.getInTouch')}
    </Button>
  );
}
