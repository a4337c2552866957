import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { bundlePlayground } from './build/bundle-playground';
import { PLAYGROUND } from './paths';

const LOOPBACK = '127.0.0.1';

/** `npm start`: builds the playground and serves it, on PORT or else on a free port. */
async function start(): Promise<void> {
  await bundlePlayground();
  const server = createServer((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(readFileSync(PLAYGROUND));
  });
  server.listen(Number(process.env.PORT ?? 0), LOOPBACK, () => {
    console.log(`The playground is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  });
}

void start();
