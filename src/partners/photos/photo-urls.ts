import type { Picture } from '../../club/picture.js';
import { MAIL_PHOTO, webpPicture, type PhotoFacts } from '../../pictures/photo-facts.js';

const pathOf = (partnerId: string, { version }: PhotoFacts, file: string): string =>
  `/partners/${partnerId}/photo/${file}?v=${version}`;

export const mailPhotoPath = (partnerId: string, photo: PhotoFacts): string =>
  pathOf(partnerId, photo, MAIL_PHOTO.file);

export const pictureOf = (partnerId: string, photo: PhotoFacts): Picture => ({
  ...webpPicture(photo, (file) => pathOf(partnerId, photo, file)),
  src: mailPhotoPath(partnerId, photo),
});
