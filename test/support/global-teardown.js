import { cluster } from './global-setup.js';

export default async function tearDown() {
  await cluster.remove();
}
