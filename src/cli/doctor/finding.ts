export interface Finding {
  verdict: 'ok' | 'note' | 'FAULT';
  text: string;
  remedy?: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const note = (text: string): Finding => ({ verdict: 'note', text });
export const fault = (text: string, remedy: string): Finding => ({ verdict: 'FAULT', text, remedy });
