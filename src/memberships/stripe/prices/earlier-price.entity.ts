import { Entity, PrimaryColumn } from 'typeorm';

/**
 * What subscribers paid for a plan before the club kept its plans' prices. Only the upgrade writes these rows:
 * by then `plans.ts` may have been edited, and nothing else remembers the old amounts.
 */
@Entity('earlier_prices')
export class EarlierPrice {
  @PrimaryColumn('integer')
  cents!: number;

  @PrimaryColumn('integer')
  months!: number;

  @PrimaryColumn('text', { name: 'plan_id' })
  planId!: string;
}
