import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { Preview } from './preview.tsx';
import '#web/ui/base.css';
import './preview.css';

// Nothing goes stale by itself: each key holds the folder's version.
const fetching = {
  keepPreviousData: true,
  revalidateOnFocus: false,
  revalidateIfStale: false,
  shouldRetryOnError: false,
};

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <SWRConfig value={fetching}>
        <HashRouter useTransitions={false}>
          <Preview />
        </HashRouter>
      </SWRConfig>
    </StrictMode>,
  );
}
