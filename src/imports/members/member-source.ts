import { Injectable } from '@nestjs/common';
import type { MoveSource } from '../../club/member-imports.js';
import type { MemberRow } from '../../memberships/moves/member-row.js';
import type { Questions } from '../../tables/questions.js';
import type { ImportRecord } from '../../subscribers/lists/import-record.js';
import type { FaultyRow } from '../import-faults.service.js';
import type { ListFile } from '../survey.js';

export interface ListedMember extends MemberRow {
  line: number;
  /** As the file has them, in case the row turns out to be faulty. */
  cells?: string[];
  /** Missing when the row says nothing about news. */
  news?: Pick<ImportRecord, 'agreed' | 'consentWording' | 'consentAt'> & {
    stop?: 'unsubscribed' | 'bounced';
  };
}

export interface MemberList {
  rows: ListedMember[];
  faults: FaultyRow[];
  /** For the download of faulty rows. */
  headings: string[];
}

/** Reads a draft's bytes into members. It is asked again whenever an answer or the first month changes. */
export interface MemberSource {
  readonly kind: MoveSource;
  read(file: ListFile, questions: Questions, firstMonth: string): Promise<MemberList>;
}

@Injectable()
export class MemberSources {
  private readonly sources = new Map<MoveSource, MemberSource>();

  register(source: MemberSource): void {
    this.sources.set(source.kind, source);
  }

  of(kind: MoveSource): MemberSource {
    const source = this.sources.get(kind);
    if (!source) throw new Error(`Nothing reads members from ${kind}`);
    return source;
  }
}
