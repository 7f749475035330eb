import { lifetime } from '../support/from-build.js';

export default async function tearDown() {
  await (await lifetime()).stopAll();
}
