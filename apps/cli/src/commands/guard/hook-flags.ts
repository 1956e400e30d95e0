/** Under the 10 seconds that the clients' own examples allow a hook. */
export const DEFAULT_DEADLINE_MS = 8000;

export interface HookFlags {
  strict?: boolean;
  failClosed?: boolean;
  offline?: boolean;
  sendInventory?: boolean;
  policy?: string | undefined;
  server?: string | undefined;
  deadline: number;
  complaints: string[];
}

/** Commander would cost more than the decision, and a usage error must not end a hook without an answer. */
export function readHookFlags(written: string[]): HookFlags {
  const flags: HookFlags = { deadline: DEFAULT_DEADLINE_MS, complaints: [] };
  const words = written.flatMap((word) => /^(--[a-z]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === '--strict') flags.strict = true;
    else if (word === '--fail-closed') flags.failClosed = true;
    else if (word === '--send-inventory') flags.sendInventory = true;
    else if (word === '--offline') flags.offline = true;
    else if (word === '--policy' && words[0]) flags.policy = words.shift();
    else if (word === '--server' && words[0]) flags.server = words.shift();
    else if (word === '--deadline' && /^[1-9]\d{0,8}$/.test(words[0] ?? ''))
      flags.deadline = Number(words.shift());
    else flags.complaints.push(`census: hook ignores ${JSON.stringify(word)}. See \`census hook --help\`.`);
  }
  return flags;
}

/** The flags as words again. */
export function writeHookFlags(flags: Partial<HookFlags>): string[] {
  return [
    ...(flags.strict ? ['--strict'] : []),
    ...(flags.failClosed ? ['--fail-closed'] : []),
    ...(flags.sendInventory ? ['--send-inventory'] : []),
    ...(flags.offline ? ['--offline'] : []),
    ...(flags.policy ? ['--policy', flags.policy] : []),
    ...(flags.server ? ['--server', flags.server] : []),
    ...(flags.deadline ? ['--deadline', String(flags.deadline)] : []),
  ];
}
