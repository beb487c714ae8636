const specimen = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 240 150]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 38>>stream
BT /F 24 Tf 56 68 Td (SPECIMEN) Tj ET
endstream endobj
trailer<</Root 1 0 R>>
%%EOF`;

/** A one-page PDF, ready to be posted. */
export function specimenCalled(fileName: string): FormData {
  const form = new FormData();
  form.append('file', new File([specimen], fileName));
  return form;
}
