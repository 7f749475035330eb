import type { StreamableFile } from '@nestjs/common';
import { success } from '../club/toasts.js';
import { redirect } from '../web/answers.js';
import { jsonDownload } from '../web/downloads.js';

export const wholeDownload = (data: object): StreamableFile => jsonDownload('cart-and-table-data.json', data);

export const erased = redirect('/', success('Erased', 'Your records are gone. Thank you for stopping by.'));
