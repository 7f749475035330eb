// The process that `inOwnProcess` starts. It does one job and ends.
import { once } from 'node:events';
import { drawTypedBrand } from './brand.js';
import { makeLogoSizes, makeSizes } from './photo-sizes.js';

const jobs = { photo: makeSizes, logo: makeLogoSizes, brand: drawTypedBrand };

export type Jobs = typeof jobs;

const [{ job, input }] = (await once(process, 'message')) as [{ job: keyof Jobs; input: never }];
process.send?.(await jobs[job](input));
