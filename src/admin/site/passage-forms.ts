import { Injectable } from '@nestjs/common';
import { Invalid, NotFound } from '../../club/errors.js';
import type { Offer } from '../../club/offer.js';
import { fieldNamed } from '../../club/passage-fields.js';
import {
  changedFields,
  parts,
  passagePath,
  type Part,
  type Passage,
  type PassageKey,
  type Texts,
} from '../../club/passages.js';
import type { Picture } from '../../club/picture.js';
import { quotesOf } from '../../club/quotes.js';
import { Settings } from '../../config/settings.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Edits } from '../../offer/words/edits.service.js';
import { blankTexts, newPassage, passageAt, withEdits } from '../../offer/words/passages.js';
import { readTexts } from '../../offer/words/read-texts.js';
import { resizeUpload } from '../../pictures/own-process.js';
import type { ResizedPhoto } from '../../pictures/photo-sizes.js';
import { WordedPages } from '../../site/worded-pages.js';
import { previewOf, type Answer } from '../../web/answers.js';
import { refuseIfChanged } from '../../web/forms/seen.js';
import type { UploadedFile } from '../../web/uploads/upload.decorator.js';
import type { Desk } from '../desk.js';
import { PassageActions, seenOf } from './passage-actions.js';
import type { PassageDto } from './passage.dto.js';

export interface PassagePost {
  form: PassageDto;
  fields?: Record<string, unknown>;
  file?: UploadedFile;
}

/** Answers a passage's form: saves it, or shows its page as it would be and saves nothing. */
@Injectable()
export class PassageForms {
  constructor(
    private readonly offer: CurrentOffer,
    private readonly edits: Edits,
    private readonly actions: PassageActions,
    private readonly pages: WordedPages,
    private readonly settings: Settings,
  ) {}

  async save(desk: Desk, key: PassageKey, post: PassagePost): Promise<Answer> {
    await this.offer.refresh();
    const photo = await resized(key.part, post);
    if (post.form.preview) {
      const passage = passageAt(this.offer.now, key);
      return this.preview({ ...passage, texts: this.read(this.offer.now, passage, post) }, photo);
    }
    return this.actions.perform(desk, 'words.saved', async (transaction, offer) => {
      const passage = passageAt(offer, key);
      const texts = this.read(offer, passage, post);
      refuseToOverwrite(post.form.seen, passage, texts);
      return (
        (await this.edits.save(transaction, passage, texts, photo)) && { passage, back: passagePath(key) }
      );
    });
  }

  async add(desk: Desk, part: Part, post: PassagePost): Promise<Answer> {
    if (!parts[part].list) throw new NotFound();
    await this.offer.refresh();
    const texts = this.read(this.offer.now, { part, texts: blankTexts(part) }, post);
    const photo = await resized(part, post);
    if (parts[part].picture && !photo) throw new Invalid({ picture: 'Please choose a photo' });
    if (post.form.preview)
      return this.preview({ ...newPassage(this.offer.now, part, texts), slug: 'new' }, photo);
    return this.actions.perform(desk, 'words.added', async (transaction, offer) => {
      const passage = newPassage(offer, part, texts);
      await this.edits.add(transaction, passage, photo);
      return { passage, back: passagePath(passage) };
    });
  }

  private read(
    offer: Offer,
    { part, texts }: Pick<Passage, 'part' | 'texts'>,
    { fields }: PassagePost,
  ): Texts {
    return readTexts(fields ?? {}, part, texts, quotesOf(offer, this.settings.supportEmail));
  }

  private preview(passage: Passage, photo?: ResizedPhoto): Answer {
    const { part, slug, waitsFor } = passage;
    const switches = { ...this.offer.now.switches, ...(waitsFor && { [waitsFor]: true }) };
    const offer = withEdits({ ...this.offer.now, switches }, [
      ...this.offer.now.edits.filter((other) => other.part !== part || other.slug !== slug),
      {
        ...passage,
        isHidden: false,
        picture: photo ? inlinePicture(photo) : passage.picture,
        // A slide is shown first, so that nobody waits for its turn.
        position: part === 'slides' ? -1 : passage.position,
      },
    ]);
    return previewOf(this.pages.showing(part, offer), { offer, path: parts[part].path });
  }
}

async function resized(part: Part, { file }: PassagePost): Promise<ResizedPhoto | undefined> {
  const { picture } = parts[part];
  if (!picture || !file?.bytes.length) return undefined;
  const photo = await resizeUpload(picture, file.bytes);
  if ('refusal' in photo) throw new Invalid({ picture: photo.refusal });
  return photo;
}

/** A picture that is not saved has no address, so its widest file goes into the page. */
function inlinePicture({ facts, files }: ResizedPhoto): Picture {
  const src = `data:image/webp;base64,${files.at(-1)?.bytes.toString('base64') ?? ''}`;
  return { src, width: Math.max(...facts.widths), height: facts.height, sources: [] };
}

function refuseToOverwrite(seen: string, passage: Passage, texts: Texts): void {
  const differing = changedFields({ texts: passage.texts, original: texts });
  refuseIfChanged(seen, seenOf(passage), {
    text: 'This was changed after you opened the page. Save again to replace it with what you wrote.',
    saved: Object.fromEntries(
      differing.map((name) => [
        `${fieldNamed(name)?.label ?? name}, as it is now`,
        passage.texts[name] ?? '',
      ]),
    ),
    canOverwrite: true,
  });
}
