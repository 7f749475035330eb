import type { ComponentProps } from 'react';
import { DeadEnd } from '../../components/dead-end.js';
import type { Head } from '../../head.js';

export const head = ({ title }: ComponentProps<typeof DeadEnd>): Head => ({ title });

export default DeadEnd;
