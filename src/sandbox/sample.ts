/** Something to type, as the sandbox bar lists it. */
export interface Sample {
  value: string;
  /** A key of locales/<language>/sandbox.json that says what typing it shows. */
  note: string;
}
