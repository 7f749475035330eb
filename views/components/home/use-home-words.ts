import { homeWords, type HomeWords } from '../../../src/club/home.js';
import { useOffer } from '../../shell.js';

export const useHomeWords = (): HomeWords => homeWords(useOffer().plans);
