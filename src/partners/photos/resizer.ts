// The process that `resizePhoto` starts. It answers one upload and ends.
import { once } from 'node:events';
import { makeSizes } from './photo-sizes.js';

const [upload] = (await once(process, 'message')) as [Buffer];
process.send?.(await makeSizes(upload));
