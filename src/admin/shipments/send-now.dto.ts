import { Checkbox, OneOf } from '../../web/forms/fields.js';
import { Hidden, SeenDto } from '../../web/forms/seen.js';

export class SendNowDto extends SeenDto {
  /** A script includes newcomers unless it says no. The desk's form says no, and has the box below. */
  @OneOf(['yes', 'no'], 'Newcomers must be yes or no', 'yes')
  newcomers!: 'yes' | 'no';

  @Checkbox('Include newcomers')
  includeNewcomers!: boolean;

  /** In place of `seen`, when the box is ticked. */
  @Hidden()
  seenWithNewcomers!: string;
}
