import MarkdownIt from 'markdown-it';
import type { EmailProps } from '../../views/emails/index.js';
import type { Letter } from './letter.entity.js';

// Raw HTML is escaped. Images are off, since each would tell another host who opened the letter.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');

interface LetterMail {
  kind: 'letter-invitation' | 'letter-news';
  props: EmailProps<'letter-news'>;
}

export const letterMail = ({ audience, subject, body }: Letter): LetterMail => ({
  kind: `letter-${audience}`,
  props: { subject, html: markdown.render(body) },
});
