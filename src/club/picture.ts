/** A picture as the build made it. A drawing has no `sources`; a photograph has one for each format. */
export interface Picture {
  src: string;
  width: number;
  height: number;
  sources: { type: string; srcSet: string }[];
}

/** A piece of content, with the built picture in place of its picture's name. */
export type Pictured<Content> = Omit<Content, 'picture'> & { picture: Picture };
