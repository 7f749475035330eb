import * as addCodes from './add-codes.page.js';
import * as batch from './batch.page.js';
import * as code from './code.page.js';
import * as form from './form.page.js';
import * as list from './list.page.js';
import * as partner from './partner.page.js';
import * as photo from './photo.page.js';
import * as preview from './preview.page.js';
import * as sheet from './sheet.page.js';
import * as statement from './statement.page.js';

/** The desk's pages for partners and their stock. */
export const partnerPages = {
  'admin/partners/list': list,
  'admin/partners/partner': partner,
  'admin/partners/form': form,
  'admin/partners/photo': photo,
  'admin/partners/add-codes': addCodes,
  'admin/partners/preview': preview,
  'admin/partners/batch': batch,
  'admin/partners/code': code,
  'admin/partners/sheet': sheet,
  'admin/partners/statement': statement,
};
