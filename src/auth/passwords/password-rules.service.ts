import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Injectable } from '@nestjs/common';
import { Invalid } from '../../club/errors.js';
import { lengthRule, shortestPassword } from '../../club/passwords.js';
import { characterCount, fieldLimits } from '../../club/text.js';
import { failure, type Toast } from '../../club/toasts.js';
import { Settings } from '../../config/settings.js';
import type { Role } from '../account.entity.js';
import { hashPassword } from './hashing.js';

const TOO_COMMON =
  'That password is too weak: it is among the most common ones, which are guessed first. Try a few unrelated words.';

const TOO_OBVIOUS =
  'That password is too weak: the club’s name is the first that anyone would try here. Try a few unrelated words.';

/** Tested against a password's letters alone, so digits and signs around the name do not save it. */
const CLUB_NAME = /^cart(and)?table(club|portland|pdx)*$/;

interface Options {
  field?: string;
  /** In place of the plain error toast, for a password that is refused as easy to guess. */
  weak?: (reason: string) => Toast;
}

const error = (text: string): Toast => failure('Error', text);

/** What a new password must be: long enough, and not easy to guess. */
@Injectable()
export class PasswordRules {
  private commonList?: Buffer;

  constructor(private readonly settings: Settings) {}

  /** Hashes a newly chosen password, or ends the request with the reason that it won't do. */
  async accept(
    password: string,
    role: Role,
    { field = 'password', weak = error }: Options = {},
  ): Promise<string> {
    const fault = await this.faultOf(password, role);
    if (!fault) return hashPassword(password);
    const { title, text } = ([TOO_COMMON, TOO_OBVIOUS].includes(fault) ? weak : error)(fault);
    throw new Invalid({ [field]: fault }, title, text);
  }

  async faultOf(password: string, role: Role): Promise<string | undefined> {
    const shortest = shortestPassword(role, this.settings.passwordMinLength);
    const length = characterCount(password.normalize('NFC'));
    if (length < shortest) return `${lengthRule(shortest)}.`;
    if (length > fieldLimits.password) return `Password must be ${fieldLimits.password} characters or fewer.`;
    if (await this.isCommon(password)) return TOO_COMMON;
    return CLUB_NAME.test(password.toLowerCase().replace(/\P{L}/gu, '')) ? TOO_OBVIOUS : undefined;
  }

  /** Searches the list's JSON as it stands: half a megabyte, where a Set of its strings would take several. */
  private async isCommon(password: string): Promise<boolean> {
    this.commonList ??= await readFile(
      createRequire(import.meta.url).resolve('@zxcvbn-ts/language-common/src/passwords.json'),
    );
    return this.commonList.includes(JSON.stringify(password.toLowerCase()));
  }
}
