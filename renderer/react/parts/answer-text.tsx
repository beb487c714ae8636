import type { ReactNode } from 'react';

const closingPostcode = /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}$/;

/** An answer in words. A postcode stays on one line, and still copies with an ordinary space. */
export function AnswerText({ text }: { text: string }): ReactNode {
  const at = text.search(closingPostcode);
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <bdi style={{ whiteSpace: 'nowrap' }}>{text.slice(at)}</bdi>
    </>
  );
}
