import type { ReactNode } from 'react';
import type { ExampleRun, Review } from '../../protocol.ts';
import { FindingList } from '../browsing/finding-list.tsx';
import { counted } from '../browsing/paging.tsx';
import { tally } from '../inspector/findings.tsx';
import { messageOf } from '../server.ts';
import { Badge, Button } from '../shell/controls.tsx';
import { useReply, useStudio } from '../studio.ts';
import { Differences } from './differences.tsx';
import { Effect, Figures } from './effect.tsx';
import '../browsing/browsing.css';
import './review.css';

function Examples({ examples }: { examples: ExampleRun[] }): ReactNode {
  const { layer, edit } = useStudio();
  return (
    <ul className="pv-card pv-list">
      {examples.map(({ layer: home, name, outcome, mismatches, accept }) => (
        <li key={`${home}/${name}`} className="pv-example">
          <div>
            <span className="pv-quiet">{home} /</span> {name}
            {mismatches.map((message) => (
              <small key={message}>{message}</small>
            ))}
          </div>
          <b>{outcome}</b>
          {accept && home === layer.id ? (
            <Button
              aria-label={`Accept the new result of ${name}`}
              onClick={() =>
                void edit(`Accept the new result of ${name}`, accept.operations, {
                  basedOn: accept.basedOn,
                })
              }
            >
              Accept
            </Button>
          ) : (
            <Badge state={mismatches.length > 0 ? 'error' : undefined}>
              {mismatches.length > 0 ? 'differs' : 'as expected'}
            </Badge>
          )}
        </li>
      ))}
    </ul>
  );
}

export default function ReviewView(): ReactNode {
  const { folder } = useStudio();
  // A commit changes what there is to review, though no file changes.
  const afresh = { revalidateOnMount: true, revalidateOnFocus: true };
  const { data: review, error } = useReply<Review>('review', {}, afresh);
  const { files = [], examples = [] } = review ?? {};
  const findings = folder.findings.filter(({ rule }) => rule !== 'example-mismatch');
  const differing = examples.filter(({ mismatches }) => mismatches.length > 0);
  const hasErrors = findings.some(({ severity }) => severity === 'error');
  const since = review?.since === 'commit' ? 'the last commit' : 'the studio was opened';
  const tiles = [
    { label: 'Files', value: files.length > 0 ? `${files.length} changed` : 'None changed' },
    {
      label: 'Checks',
      value: tally(findings) || (folder.checking ? 'Checking…' : 'All pass'),
      tone: hasErrors ? 'bad' : findings.length === 0 && !folder.checking && 'good',
    },
    {
      label: 'Examples',
      value: folder.broken
        ? 'Not run'
        : `${examples.length - differing.length} of ${examples.length} as expected`,
      tone: !folder.broken && (differing.length > 0 ? 'bad' : 'good'),
    },
  ];
  return (
    <main className="pv-main" tabIndex={0}>
      <section className="pv-page pv-review">
        <div>
          <h2>Review</h2>
          <p className="pv-quiet" role="status">
            {review
              ? `${counted(files.length, 'file')} changed since ${since}, in the whole folder.`
              : 'Comparing the files…'}
          </p>
        </div>
        {error && <p className="pv-alert">{messageOf(error)}</p>}
        {review && <Figures figures={tiles} />}
        {findings.length > 0 && <h3>Findings</h3>}
        <FindingList findings={findings} />
        {files.length > 0 && (
          <>
            <h3>Files</h3>
            <Differences files={files} />
          </>
        )}
        {examples.length > 0 && (
          <>
            <h3>Examples</h3>
            {differing.length > 0 && <Examples examples={differing} />}
            {differing.length < examples.length && (
              <details>
                <summary>
                  {counted(examples.length - differing.length, 'example')} as expected
                </summary>
                <Examples examples={examples.filter((each) => !differing.includes(each))} />
              </details>
            )}
          </>
        )}
        {files.length > 0 && !folder.broken && <Effect key={folder.version} />}
      </section>
    </main>
  );
}
