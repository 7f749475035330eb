import * as form from './form.page.js';

export const applicationPages = {
  'applications/form': form,
};
