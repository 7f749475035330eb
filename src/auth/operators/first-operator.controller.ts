import { Body, Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { deadLink } from '../../club/errors.js';
import { success } from '../../club/toasts.js';
import { Settings } from '../../config/settings.js';
import { Public } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Form, SignedLink } from '../../web/forms/form.decorator.js';
import { PasswordRules } from '../passwords/password-rules.service.js';
import { SignInFlow } from '../sign-in/sign-in-flow.js';
import { FirstOperatorDto } from './first-operator.dto.js';
import { Operators } from './operators.service.js';

const created = success('You are the first operator', 'This is your desk. You can invite others from here.');

/** Behind the link that a local run prints while the club has no operator. */
@Public()
@SignedLink()
@Controller('auth/first-operator')
export class FirstOperatorController {
  constructor(
    private readonly operators: Operators,
    private readonly rules: PasswordRules,
    private readonly signInFlow: SignInFlow,
    private readonly settings: Settings,
  ) {}

  @Get()
  async show(@Query('token') token: string): Promise<Answer> {
    if (!(await this.operators.opensFirst(token))) deadLink('first-operator');
    return page('auth/first-operator', { token, email: this.settings.operatorEmail });
  }

  @Post()
  @Form({ page: ({ token = '', email = '' }) => page('auth/first-operator', { token, email }) })
  async create(
    @Body() { token, email, password }: FirstOperatorDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    if (!(await this.operators.opensFirst(token))) deadLink('first-operator');
    const account =
      (await this.operators.addFirst(email, await this.rules.accept(password, 'operator'))) ??
      deadLink('first-operator');
    return this.signInFlow.begin(request, response, account, { toast: created, home: '/admin' });
  }
}
