import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CensusError } from '@census/core';

export interface Callback {
  redirectUri: string;
  /** The parameters of the first redirect that carries the right state. */
  arrived: Promise<URLSearchParams>;
  /** Takes the address from a browser elsewhere. False if it is not the answer to this sign-in. */
  offer(address: string): boolean;
  close(): void;
}

/** Listens on loopback for the browser's return. */
export async function openCallback(state: string, port = 0): Promise<Callback> {
  let arrive: (parameters: URLSearchParams) => void = () => {};
  const arrived = new Promise<URLSearchParams>((resolve) => {
    arrive = resolve;
  });
  function offer(address: string): boolean {
    const parameters = new URLSearchParams(/\?([^#\s"']*)/.exec(address)?.[1]);
    if (parameters.get('state') !== state) return false;
    arrive(parameters);
    return true;
  }
  const server = createServer(({ url = '' }, response) => {
    const isAnswer = offer(url);
    response
      .writeHead(isAnswer ? 200 : 400, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
      .end(
        isAnswer
          ? 'You can close this page and return to Census.\n'
          : 'This is not the sign-in that Census is waiting for.\n',
      );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }) => {
    throw new CensusError('login_failed', `port ${port} cannot be listened on (${code})`);
  });
  return {
    redirectUri: `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`,
    arrived,
    offer,
    close: () => server.close().closeAllConnections(),
  };
}
