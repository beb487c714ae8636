import type { ReactNode } from 'react';

export function base64Of(file: File): Promise<string> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.addEventListener('load', () =>
      done(typeof reader.result === 'string' ? reader.result.replace(/^.*?,/, '') : ''),
    );
    reader.addEventListener('error', () => fail(reader.error));
    reader.readAsDataURL(file);
  });
}

/** A button that asks for a file. */
export function Upload(props: {
  text: string;
  accept: string;
  isPrimary?: boolean;
  onFile: (file: File) => Promise<void>;
}): ReactNode {
  const { text, accept, isPrimary, onFile } = props;
  return (
    <label className={`pv-button pv-upload ${isPrimary ? 'pv-primary' : ''}`}>
      {text}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void onFile(file);
          target.value = '';
        }}
      />
    </label>
  );
}
