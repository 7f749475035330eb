import { AddingCodesController } from './adding-codes.controller.js';
import { PartnerChangesController } from './partner-changes.controller.js';
import { DeskPartnersController } from './partners.controller.js';
import { DeskPhotoController } from './photo.controller.js';
import { StockController } from './stock.controller.js';

export const partnerControllers = [
  DeskPartnersController,
  PartnerChangesController,
  DeskPhotoController,
  AddingCodesController,
  StockController,
];
