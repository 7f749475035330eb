import type { ReactElement } from 'react';
import { standingNames, type Standing } from '../../../src/club/membership.js';

const tones: Record<Standing, string> = {
  waiting: 'plain',
  invited: 'watch',
  member: 'good',
  paused: 'watch',
  failing: 'bad',
  ended: 'plain',
};

export const StandingBadge = ({ standing }: { standing: Standing }): ReactElement => (
  <span className={`state tone--${tones[standing]}`}>{standingNames[standing]}</span>
);
