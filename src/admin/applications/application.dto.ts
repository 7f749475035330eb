import { fieldLimits } from '../../club/text.js';
import {
  applicationStatuses,
  type ApplicationStatus,
} from '../../subscribers/applications/application.entity.js';
import { OneOf, Text } from '../../web/forms/fields.js';
import { SeenDto } from '../../web/forms/seen.js';
import { ListFilter } from '../lists.js';

export class ApplicationFilter extends ListFilter {
  /** Empty means all but the held ones. */
  @OneOf(['', ...applicationStatuses], 'There is no such status', '')
  status!: ApplicationStatus | '';
}

export class DecisionDto extends SeenDto {
  @Text('Subject', { max: fieldLimits.subject, keepBrackets: true })
  subject!: string;

  @Text('Message', { max: fieldLimits.longText, multiline: true, keepBrackets: true })
  message!: string;
}
