import type { PersonEvent } from '../../people/person-steps.service.js';
import type { StoredConsent } from './consents.service.js';

const topics: Record<StoredConsent['topic'], string> = {
  news: 'club news',
  'partner-updates': 'partnership updates',
};

export const consentEvent = ({ topic, given, wording, source, at }: StoredConsent): PersonEvent => ({
  at,
  what: `${given ? 'Consented' : 'Withdrew consent'} to ${topics[topic]}`,
  detail: `${source}: “${wording}”`,
});
