import { StreamableFile } from '@nestjs/common';

export function jsonDownload(filename: string, data: object): StreamableFile {
  return new StreamableFile(Buffer.from(`${JSON.stringify(data, null, 2)}\n`), {
    type: 'application/json; charset=utf-8',
    disposition: `attachment; filename="${filename}"`,
  });
}
