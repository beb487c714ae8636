/** What a heading is known by: `riskGroup`, "Risk Group" and "RISK_GROUP" are one column, as are "£100" and "100". */
export function columnKey(heading: string): string {
  return heading.toLowerCase().replace(/[\s_\p{Cf}-]|^£(?=\d)/gu, '');
}

/** The headings of the two columns that bound a key. */
export function bandHeadings(key: string): [from: string, to: string] {
  return [`${key} from`, `${key} to`];
}
