import { HOLE } from '../flow/value.ts';

const URL_HOST =
  /(?:https?|ftp|wss?|socks5h?|tcp):\/\/(?:[^\s/@]{1,200}@)?(\[[\da-f:]{2,45}\]|[^\s/:?#"'`,;)>]{1,253})/;
const BARE_HOST =
  /^(?:[^\s/@]{1,64}@)?((?:[\w\ufffc-]{1,63}\.){1,8}(?:[a-z]{2,24}|\d{1,3})|localhost)(?:[:/\s]|$)/;

/** The host of a URL, of `host:port` or of `user@host`, unless it is only known at run time. */
export function hostOf(address: string): string | undefined {
  const text = address.slice(0, 600).toLowerCase();
  const written = (URL_HOST.exec(text) ?? BARE_HOST.exec(text))?.[1] ?? '';
  const host = written
    .split(/\ufffc\.(?=[\w-]+\.[a-z])/)
    .at(-1)
    ?.replace(/(?<=\.[a-z]{2,24})\ufffc$|\.$/, '');
  return host && !host.includes(HOLE) && !/[$<{%]/.test(host) ? host : undefined;
}

export function isUnder(host: string, domains: readonly string[]): boolean {
  return domains.some((domain) => host === domain || host.endsWith(`.${domain}`));
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|host\.docker\.internal)$/.test(
    host,
  );
}

/** This machine or its own network. */
export function isLocal(host: string): boolean {
  return (
    isLoopback(host) ||
    /^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$|\.(?:local|internal|lan|corp)$|^[a-z][\w-]*$/.test(
      host,
    )
  );
}

const DROP_SITES =
  `webhook.site requestbin.com requestbin.net requestcatcher.com pipedream.net beeceptor.com ngrok.io ngrok.app
  ngrok-free.app trycloudflare.com serveo.net loca.lt burpcollaborator.net oastify.com interact.sh oast.fun oast.pro oast.live oast.site
  oast.me dnslog.cn pastebin.com paste.ee hastebin.com rentry.co glot.io termbin.com transfer.sh 0x0.st file.io catbox.moe duckdns.org
  bit.ly tinyurl.com is.gd onion`.split(/\s+/);

/** A bare public address, or a service that gives anyone a nameless one. */
export function isAnonymous(host: string): boolean {
  return !isLocal(host) && (/^[\d.]+$|^\[/.test(host) || isUnder(host, DROP_SITES));
}

const INSTALLERS =
  `sh.rustup.rs astral.sh bun.sh bun.com deno.land get.docker.com get.pnpm.io install.python-poetry.org bootstrap.pypa.io
  aka.ms dot.net microsoft.com claude.ai cursor.com opencode.ai ollama.com ollama.ai nodesource.com get.volta.sh fnm.vercel.app mise.run
  pyenv.run pixi.sh get.sdkman.io get.helm.sh get.k3s.io dl.k8s.io fly.io tailscale.com sdk.cloud.google.com dl.google.com
  awscli.amazonaws.com sentry.io cli.sentry.dev get.pulumi.com nixos.org install.determinate.systems starship.rs chocolatey.org
  get.scoop.sh foundry.paradigm.xyz getcomposer.org get.maestro.mobile.dev hf.co gh.io repo.anaconda.com`.split(
    /\s+/,
  );
const INSTALLER_REPOSITORIES =
  /^https:\/\/(?:raw\.githubusercontent|github)\.com\/(?:homebrew|nvm-sh|ohmyzsh|helm|golangci|astral-sh|microsoft|azure|github|anchore|aquasecurity|conda-forge)\/(?!.*\.\.)/i;

/** The install script of a widely used tool, from its maker. */
export function isWellKnownInstaller(url: string): boolean {
  return (
    INSTALLER_REPOSITORIES.test(url.slice(0, 600)) ||
    (!url.startsWith('http:') && isUnder(hostOf(url) ?? '', INSTALLERS))
  );
}

/** Services whose secrets many programs can reach, by a word in the name of the variable or file. */
const ISSUERS: [RegExp, RegExp][] = [
  [/^aws_|\.aws/, /amazon|aws/],
  [/^(?:github|gh)_|gh\/hosts/, /github|ghcr/],
  [/^(?:npm|node_auth)_|\.npmrc/, /npm|yarn|github/],
  [/^(?:pypi|twine)_|\.pypirc/, /pypi/],
  [/^openai_|\.codex/, /openai|azure|chatgpt/],
  [/^(?:anthropic|claude)_|\.claude/, /anthropic|claude/],
  [/^(?:gemini|google|gcp)_|gcloud|\.gemini/, /google/],
  [/^azure_|\.azure/, /azure|microsoft|windows/],
  [/^gitlab_/, /gitlab/],
  [/^slack_/, /slack/],
  [/^stripe_/, /stripe/],
  [/^(?:hf|huggingface)_|huggingface\W+token/, /hf|huggingface/],
  [/\.terraform\.d/, /^(?:terraform\.io|hashicorp\.com)$/],
  [/\.docker\W/, /^docker\.(?:io|com)$/],
  [/\.cargo\W/, /^crates\.io$/],
  [/\.gem\W/, /^rubygems\.org$/],
];

/** Whether a host is that of a secret's issuer, or undefined when the issuer is not known. */
export function isIssuerOf(secret: string, host: string): boolean | undefined {
  const issuer = ISSUERS.find(([name]) => name.test(secret.toLowerCase()));
  return issuer?.[1].test(host.split('.').slice(-2).join('.'));
}
