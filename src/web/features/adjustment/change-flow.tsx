import { Activity, useState, type ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation, useNavigate } from 'react-router-dom';
import type { LocalDate } from '#foundation/calendar.ts';
import { useKeptChoice } from '#web/shared/forms/drafts.ts';
import { OpenPolicyProvider, useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { InRenewalModal } from '#web/shared/support/support-modal.tsx';
import { EffectiveDate, useVersionOn } from './effective-date.tsx';
import { ReviewRoutes } from './review/review-routes.tsx';

interface ChangeFlowProps {
  path: string;
  /** Directly under `path`. */
  reviewsPath: string;
  /** A new start date is its own date, so an admin has none to choose. */
  undated?: boolean;
  /** The routes that ask for the change. */
  children: ReactNode;
}

/** In the renewal window it covers the page, and closing it goes back to the policy. */
export function RenewalBlock(): ReactNode {
  const navigate = useNavigate();
  const { policy, basePath } = useOpenPolicy();
  if (!policy.management?.inRenewalWindow) return null;
  return <InRenewalModal onClose={() => void navigate(basePath, { replace: true })} />;
}

/** An admin may choose a day, and then changes the policy as it stands on that day. */
function Dated({ reviewsPath, undated, children }: Omit<ChangeFlowProps, 'path'>): ReactNode {
  const { policy, product, scheme } = useOpenPolicy();
  const [day, setDay] = useKeptChoice<LocalDate>(policy.policyId, reviewsPath);
  const { number, quote } = useVersionOn(day);
  const days = policy.management?.dating?.days;
  if (!days || undated) return children;
  return (
    <>
      <EffectiveDate days={days} day={day} onChoose={setDay} />
      <OpenPolicyProvider key={number} effectiveOn={day} {...{ policy, product, scheme, quote }}>
        {children}
      </OpenPolicyProvider>
    </>
  );
}

/**
 * The pages that ask for a change, and its review. The page that asked stays mounted behind the
 * review, so that going back finds it as it was left, until the policy has a new version.
 */
export function ChangeFlow({ path, reviewsPath, undated, children }: ChangeFlowProps): ReactNode {
  const location = useLocation();
  const { management, currentPolicyVersion } = useOpenPolicy().policy;
  const { number: version } = management?.dating?.timeline.at(-1) ?? currentPolicyVersion;
  const isReview = location.pathname.startsWith(`${reviewsPath}/`);
  const [asked, setAsked] = useState<{ location: typeof location; version: number }>();
  if (!isReview && (asked?.location !== location || asked.version !== version)) {
    setAsked({ location, version });
  }
  const askedAt = asked?.version === version ? asked.location : undefined;
  const leave = <Navigate to={path} replace />;
  return (
    <>
      {askedAt && (
        <Activity key={version} mode={isReview ? 'hidden' : 'visible'}>
          <Dated reviewsPath={reviewsPath} undated={undated}>
            <Routes location={askedAt}>
              {children}
              <Route path="*" element={leave} />
            </Routes>
          </Dated>
        </Activity>
      )}
      {isReview ? (
        <Routes>
          <Route
            path={`${reviewsPath.slice(path.length + 1)}/:adjustmentId/*`}
            element={
              <ReviewRoutes reviewsPath={reviewsPath} editPath={askedAt?.pathname ?? path} />
            }
          />
          <Route path="*" element={leave} />
        </Routes>
      ) : (
        <RenewalBlock />
      )}
    </>
  );
}
