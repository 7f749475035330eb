import { PackagesController } from './packages.controller.js';
import { PersonPackages } from './person-packages.service.js';
import { Readiness } from './readiness.service.js';
import { ReplacementsController } from './replacements.controller.js';
import { ShipmentPages } from './shipment-pages.service.js';
import { ShipmentsController } from './shipments.controller.js';

export const shipmentControllers = [ShipmentsController, PackagesController, ReplacementsController];
export const shipmentProviders = [ShipmentPages, PersonPackages, Readiness];
