import { Activity, useState, type ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation, useNavigate } from 'react-router-dom';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { InRenewalModal } from '#web/app/support-modal.tsx';
import { ReviewRoutes } from './review-routes.tsx';

interface ChangeFlowProps {
  path: string;
  /** Directly under `path`. */
  reviewsPath: string;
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

/**
 * The pages that ask for a change, and its review. The page that asked stays mounted behind the
 * review, so that going back finds it as it was left, until the policy has a new version.
 */
export function ChangeFlow({ path, reviewsPath, children }: ChangeFlowProps): ReactNode {
  const location = useLocation();
  const { number: version } = useOpenPolicy().policy.currentPolicyVersion;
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
          <Routes location={askedAt}>
            {children}
            <Route path="*" element={leave} />
          </Routes>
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
