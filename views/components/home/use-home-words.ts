import { createContext, use } from 'react';
import type { HomeWords } from '../../../src/club/home.js';

export const HomeWordsContext = createContext<HomeWords | undefined>(undefined);

export function useHomeWords(): HomeWords {
  const words = use(HomeWordsContext);
  if (!words) throw new Error('A section of the home page must be rendered inside it');
  return words;
}
