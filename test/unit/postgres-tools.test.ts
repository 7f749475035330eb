import { expect, it } from '@jest/globals';
import { loginOf } from '../../src/cli/backups/postgres-tools.js';

it('a backup over verified TLS is given authorities to verify the server by', () => {
  const url = 'postgres://club:secret@db.example/club';
  expect(loginOf(`${url}?sslmode=verify-full`)).toMatchObject({
    PGSSLMODE: 'verify-full',
    PGSSLROOTCERT: expect.any(String),
  });
  expect(loginOf(url)).not.toHaveProperty('PGSSLROOTCERT');
});
