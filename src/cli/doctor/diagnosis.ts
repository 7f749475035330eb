export interface Diagnosis {
  verdict: 'ok' | 'note' | 'FAULT';
  text: string;
  remedy?: string;
}

export const ok = (text: string): Diagnosis => ({ verdict: 'ok', text });
export const note = (text: string): Diagnosis => ({ verdict: 'note', text });
export const fault = (text: string, remedy: string): Diagnosis => ({ verdict: 'FAULT', text, remedy });
