import { expect, test } from 'vitest';
import { newProposalFrom, rememberLink } from './new-proposal.ts';

const scheme: any = { schemeCode: 'subscription', passthrough: ['dealer', 'orderNumber'] };

test('only the values that the scheme lists, and that the server would take, are sent', () => {
  const search = `?ref=+R1+&source=a%00b&dealer=LDS01&orderNumber=${'9'.repeat(101)}&other=x`;
  expect(newProposalFrom(scheme, 'halden', search)).toEqual({
    schemeCode: 'subscription',
    brand: 'halden',
    externalReference: 'R1',
    data: { dealer: 'LDS01' },
  });
});

test("a link's values outlast a visit to another page, unless the address has its own", () => {
  rememberLink('?promoCode=WELCOME10&source=dealer');
  expect(newProposalFrom(scheme, 'halden', '?source=advert')).toMatchObject({
    promoCode: 'WELCOME10',
    source: 'advert',
  });
});

test('a reference that is no short code is left out', () => {
  const { externalReference } = newProposalFrom(scheme, 'halden', '?ref=Call+07700+900123+now!');
  expect(externalReference).toBeUndefined();
});
