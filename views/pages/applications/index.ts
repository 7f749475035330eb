export * as 'applications/form' from './form.page.js';
