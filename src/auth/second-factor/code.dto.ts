import { Given } from '../fields.js';
import { cleanCode } from './codes.js';

export class CodeDto {
  @Given('Please enter a code.', cleanCode)
  code!: string;
}
