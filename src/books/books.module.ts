import { Module } from '@nestjs/common';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { BookLines } from './book-lines.service.js';
import { Books } from './books.service.js';

const offered = [Books, BookLines];

@Module({ imports: [ShipmentsModule], providers: offered, exports: offered })
export class BooksModule {}
