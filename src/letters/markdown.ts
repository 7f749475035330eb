import MarkdownIt from 'markdown-it';
import { inks } from '../../views/inks.js';

/** The bullets that word processors and web pages leave in pasted text. Word's own is in a private font. */
const PASTED_BULLET = /^[ \t]*(?:[•●▪■‣⁃\uF0B7][ \t\u00A0]*|[·–][ \t\u00A0]+)/gm;
const PASTED_SUB_BULLET = /^[ \t]*(?:[◦○\uF0A7][ \t\u00A0]*|o\t)/gm;
const INDENTED_PASTED_ITEM = /^[ \t]+(?=(?:\d+[.)]|-)\t)/gm;
/** Markdown would join a line that follows a list item directly to that item. */
const ITEM_BEFORE_TEXT = /^( *(?:-|\d+[.)])\t.*\n)(?![ \t]*(?:-|\d+[.)])\t|\n)/gm;

/** Raw HTML is escaped. An indented paragraph is ordinary text, and not code. */
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('code');
markdown.linkify.set({ fuzzyLink: true });

const CELL = `padding:6px 12px 6px 0;border-bottom:1px solid ${inks.line};text-align:left;vertical-align:top;`;

/** Inline, since some mail clients drop a stylesheet. */
const styles: Record<string, string> = {
  img: 'max-width:100%;height:auto;border-radius:8px;',
  table: 'width:100%;margin:0 0 16px;border-collapse:collapse;',
  th: CELL,
  td: CELL,
  blockquote: `margin:0 0 16px;padding-left:16px;border-left:3px solid ${inks.marigold};`,
  code: 'white-space:pre-wrap;',
};

/** A letter's Markdown as HTML for a mail, forgiving what people type and paste. */
export function letterHtml(body: string, siteUrl: string): string {
  const tokens = markdown.parse(withPlainLists(body), {});
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.nesting === -1) continue;
    for (const name of ['href', 'src']) {
      const target = token.attrGet(name);
      if (target !== null) token.attrSet(name, wholeUrl(String(target), siteUrl));
    }
    const style = styles[token.tag];
    if (style) token.attrSet('style', `${style}${token.attrGet('style') ?? ''}`);
    // By this class, the plain-text part tells them from a mail's layout.
    if (token.tag === 'table' || token.tag === 'img') token.attrSet('class', 'data');
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

const withPlainLists = (body: string): string =>
  body
    .replace(INDENTED_PASTED_ITEM, '')
    .replace(PASTED_BULLET, '-\t')
    .replace(PASTED_SUB_BULLET, '    -\t')
    .replace(ITEM_BEFORE_TEXT, '$1\n');

/** A mail has no address of its own for a relative link to start from. */
function wholeUrl(target: string, siteUrl: string): string {
  if (/^[^/:]+@[^/]+$/.test(target)) return `mailto:${target}`;
  if (/^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)/.test(target)) return `https://${target}`;
  if (/^[a-z][a-z\d+-]*:/i.test(target) || !URL.canParse(target, siteUrl)) return target;
  return new URL(target, siteUrl).href;
}
