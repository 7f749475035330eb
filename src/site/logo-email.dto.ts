import { Email } from '../web/forms/fields.js';

export class LogoEmailDto {
  @Email()
  email!: string;
}
