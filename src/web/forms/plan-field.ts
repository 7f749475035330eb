import { applyDecorators } from '@nestjs/common';
import { IsString } from 'class-validator';
import { cleanLine } from '../../club/text.js';
import { CHOOSE_A_PLAN } from '../../offer/current-offer.service.js';
import { Cleaned } from './fields.js';

/** A plan's id, or empty. The plans can change, so it is `CurrentOffer.chosenPlan` that checks it. */
export const PlanField = (): PropertyDecorator =>
  applyDecorators(Cleaned(cleanLine), IsString({ message: CHOOSE_A_PLAN }));
