import {
  createContext,
  useState,
  type Dispatch,
  type ReactElement,
  type ReactNode,
  type SetStateAction,
} from 'react';
import type { FormResult } from '../../shell.js';

type Results = Record<string, FormResult | undefined>;

export const FormResultsContext = createContext<[Results, Dispatch<SetStateAction<Results>>]>([
  {},
  () => undefined,
]);

/** The last result of each action. Two forms on a page that post to one route share theirs. */
export function FormResults({
  initial,
  children,
}: {
  initial?: FormResult;
  children: ReactNode;
}): ReactElement {
  const state = useState<Results>(initial ? { [initial.action]: initial } : {});
  return <FormResultsContext value={state}>{children}</FormResultsContext>;
}
