import AdmZip from 'adm-zip';

export const textCell = (words: string) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;

/** Each sheet is its attributes and its XML. Style 1 is a date, 2 a code of three digits and 3 pounds. */
export function workbook(sheets: string[][], more = '') {
  const zip = new AdmZip();
  const add = (path: string, xml: string) => zip.addFile(`xl/${path}`, Buffer.from(xml));
  const listed = sheets.map(([attributes], at) => `<x:sheet ${attributes} r:id="r${at}"/>`);
  const links = sheets.map((_, at) => `<Relationship Id="r${at}" Target="/xl/${at}.xml"/>`);
  const parts = ['styles', 'sharedStrings'].map(
    (name) => `<Relationship Type="/${name}" Target="${name}.xml"/>`,
  );
  add('workbook.xml', `<x:workbook><x:sheets>${listed.join('')}</x:sheets>${more}</x:workbook>`);
  add('_rels/workbook.xml.rels', `<Relationships>${[...links, ...parts].join('')}</Relationships>`);
  add(
    'styles.xml',
    '<s><numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="[$£-809]#,##0.00"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></s>',
  );
  add(
    'sharedStrings.xml',
    '<sst><si><r><t>Fish &amp;</t></r><r><t> chips</t></r><rPh><t>x</t></rPh></si></sst>',
  );
  for (const [at, [, xml = '']] of sheets.entries()) add(`${at}.xml`, xml);
  return zip.toBuffer();
}
