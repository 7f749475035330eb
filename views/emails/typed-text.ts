/** A domain (with any script's full stop), a scheme, a mail address, a network path, or a phone number. */
const LINKABLE =
  /[\p{L}\p{N}][.。．｡]\p{L}{2}|\d\.\d+\.\d|:\/|\b(?:mailto|tel|sms|www)[:.]|\S@\S|\\\\|(?:\d[\s().-]*){7}/iu;

/**
 * Typed text for a mail to an address that nobody has confirmed. Text that a mail client would turn into a
 * link is left out, or the club's forms would carry a stranger's advertisement to anyone.
 */
export function unlessLinkable(text: string): string | undefined {
  return LINKABLE.test(text.normalize('NFKC').replace(/[\p{Cf}\p{M}]/gu, '')) ? undefined : text;
}

export function greeting(typedName = ''): string {
  const name = unlessLinkable(typedName);
  return name ? `Hello ${name},` : 'Hello,';
}
