/** Follows a sign-in's redirects with its cookies, as a browser does. Gives the callback's address, unvisited. */
export async function signInAt(address: string): Promise<string> {
  const cookies = new Map<string, string>();
  let url = new URL(address);
  for (const { origin } = url; url.origin === origin; ) {
    const answer = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
    });
    for (const [pair = ''] of answer.headers.getSetCookie().map((line) => line.split(';')))
      cookies.set(pair.replace(/=.*/, ''), pair);
    const location = answer.headers.get('location');
    if (!location) throw new Error(`The sign-in stopped with HTTP ${answer.status}: ${await answer.text()}`);
    url = new URL(location, url);
  }
  return url.href;
}
