// The baseline for a page: node:http writing a buffer. Each path is a file in FOLDER.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const { FOLDER = '', PORT } = process.env;
const bodies = new Map(readdirSync(FOLDER).map((name) => [`/${name}`, readFileSync(join(FOLDER, name))]));

createServer(({ url = '' }, response) => {
  const body = bodies.get(url);
  response.writeHead(body ? 200 : 404, { 'Content-Type': 'text/html', 'Content-Length': body?.length ?? 0 });
  response.end(body);
}).listen(Number(PORT), '127.0.0.1', () => console.log('Ready'));
