import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { keep, readKept } from '#web/api/client/tab-store.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import {
  homePath,
  linkToResume,
  partnerLinkPath,
  proposalPath,
  signInPath,
} from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Page } from '#web/ui/page.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';

const tokenName = 'partner link';

function OtherAccount({
  token,
  onStay,
}: {
  token: string;
  onStay: () => Promise<void>;
}): ReactNode {
  const { t } = useTranslation();
  const { signOut } = useSession();
  const { data: policyholder, error } = usePolicyholder();
  const stay = useAction(onStay);
  const leave = useAction(() => {
    const leaving = signOut();
    // Signing out has just emptied the tab's store.
    keep(tokenName, token);
    keep(linkToResume, true);
    return leaving;
  });
  if (!policyholder) return <PendingPage error={error} />;
  return (
    <Page
      variant="narrow"
      heading={t('retrieve.link.otherAccount.heading')}
      subheading={t('retrieve.link.otherAccount.text', { email: policyholder.email })}
    >
      <div className="actions">
        <Button loading={leave.pending} onClick={() => leave.run()}>
          {t('retrieve.link.otherAccount.leave')}
        </Button>
        <Button variant="secondary" loading={stay.pending} onClick={() => stay.run()}>
          {t('retrieve.link.otherAccount.stay')}
        </Button>
      </div>
    </Page>
  );
}

function Bought(): ReactNode {
  const { t } = useTranslation();
  const { signedIn } = useSession();
  return (
    <Page
      variant="narrow"
      heading={t('retrieve.link.bought')}
      subheading={t('retrieve.failures.bought')}
    >
      <div className="actions">
        <Button component={Link} to={signedIn ? homePath : signInPath}>
          {t(signedIn ? 'retrieve.toPolicies' : 'signIn.action')}
        </Button>
      </div>
    </Page>
  );
}

function Gone(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page
      variant="narrow"
      heading={t('retrieve.link.gone.heading')}
      subheading={t('retrieve.link.gone.text')}
    >
      <div className="actions">
        <Button component={Link} to={homePath}>
          {t('retrieve.link.gone.action')}
        </Button>
      </div>
    </Page>
  );
}

function FollowLink(): ReactNode {
  const site = useSite();
  const navigate = useNavigate();
  const { followLink } = useProposalActions();
  const [token] = useState(() => readKept<string>(tokenName) ?? '');
  const [failure, setFailure] = useState<unknown>();
  const started = useRef(false);

  async function follow(anyAccount?: true): Promise<void> {
    const proposal = await followLink({ token, anyAccount });
    keep(tokenName, undefined);
    await navigate(proposalPath(schemeOf(site, proposal.schemeCode), proposal), { replace: true });
  }
  const start = useEffectEvent(() => follow().catch(setFailure));
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    keep(linkToResume, undefined);
    void start();
  }, []);

  const code = problemOf(failure)?.code;
  if (code === 'other-account') return <OtherAccount token={token} onStay={() => follow(true)} />;
  if (code === 'already-bought') return <Bought />;
  return code === 'not-found' ? <Gone /> : <PendingPage error={failure} />;
}

/** The token moves from the address to the tab at once, so that the history never holds it. */
export function PartnerLinkPage(): ReactNode {
  const navigate = useNavigate();
  const { hash } = useLocation();
  useEffect(() => {
    if (!hash) return;
    // A message may have left a full stop or a bracket on the end.
    keep(tokenName, /[\w-]{1,200}/.exec(hash)?.[0]);
    void navigate(partnerLinkPath, { replace: true });
  }, [hash, navigate]);
  return hash ? <PageSkeleton /> : <FollowLink />;
}
