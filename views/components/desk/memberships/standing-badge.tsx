import type { ReactElement } from 'react';
import { standingNames, type Standing } from '../../../../src/club/membership.js';
import { Pill, type Tone } from '../badge.js';

const tones: Record<Standing, Tone> = {
  waiting: 'plain',
  invited: 'watch',
  member: 'good',
  paused: 'watch',
  failing: 'bad',
  ended: 'plain',
};

export const StandingBadge = ({ standing }: { standing: Standing }): ReactElement => (
  <Pill tone={tones[standing]}>{standingNames[standing]}</Pill>
);
