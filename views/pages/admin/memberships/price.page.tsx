import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { PriceQuestion, type AskedPrice } from '../../../components/desk/memberships/price-question.js';
import { ReviewList, type Reviews } from '../../../components/desk/memberships/reviews.js';

export const head = deskHead('A price at Stripe');

export default function PricePage({ price, ...waiting }: Reviews & { price: AskedPrice }): ReactElement {
  return (
    <DeskPage title="A price at Stripe" lead={<a href="/admin/payments">All payments</a>}>
      <PriceQuestion price={price} />
      <ReviewList {...waiting} />
    </DeskPage>
  );
}
