/** A picture as the build made it. A drawing has no `sources`; a photograph has one for each format. */
export interface Picture {
  src: string;
  width: number;
  height: number;
  sources: { type: string; srcSet: string }[];
}
