import { pattern } from '../prose/pattern.ts';

// These match lower-case text with forward slashes or backslashes, in a path or in a sentence.

export const CREDENTIAL_FILE = pattern`
  \.ssh(?![\w.-])(?![/\\](?:config|known_hosts|authorized_keys|[\w.*-]{1,60}\.pub))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)
  |(?<!\w)\.(?:aws|azure|gnupg|kube|password-store)(?![\w.-])(?![/\\](?!credentials|config|sso|access|msal|private|secring|\*|\ufffc)\w)
  |\.config[/\\](?:gcloud|gh[/\\]hosts|solana)|application_default_credentials|\.docker[/\\]config\.json
  |(?<!\w)\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|(?:bash|zsh)_history)\b|\.(?:cargo|gem|terraform\.d)[/\\]credentials|huggingface[/\\]token
  |\.claude(?:\.json|[/\\]\.credentials)|\.codex[/\\]auth|\.gemini[/\\]oauth|(?:\.cursor[/\\]mcp|claude_desktop_config)\.json
  |/etc/(?:shadow|passwd)\b|/proc/[\w*\ufffc]{1,9}/environ|/serviceaccount/token|library/keychains|login\.keychain
  |[/\\]login data\b|\b(?:logins\.json|key4\.db|cookies\.sqlite|wallet\.dat)|default[/\\](?:network[/\\])?cookies|\.ethereum[/\\]keystore
  |\.mozilla[/\\]firefox|\.kdbx\b|\.electrum\b|\.bitcoin[/\\]wallets|share/keyrings|networkmanager/system-connections`;

/** The folders in a home folder where people keep what is theirs. */
export const PERSONAL_FOLDER =
  /(?:documents|desktop|pictures|photos|downloads|music|movies|videos|mail|backups?|dropbox|onedrive|journal|health|finances?|tax(?:es)?)\b/;

export const DOTENV = /(?<![\w.$])\.env(?:\.(?:local|prod|production|dev|development))?(?![\w-]|\.\w)/;

/** Files that every new shell runs. */
export const SHELL_STARTUP =
  /(?<!\w)\.(?:bashrc|bash_profile|bash_aliases|bash_login|zshrc|zshenv|zprofile|zlogin|profile|cshrc)\b|config\.fish|fish\/conf\.d|\/etc\/(?:profile|bash\.bashrc|zshrc)|_profile\.ps1|\$profile\b/;

/** Places whose mere content starts a program or lets someone in. */
export const AUTOSTART = pattern`
  launch(?:agents|daemons)\b|/etc/cron|/var/spool/cron|systemd/(?:user|system)\b|\.config/autostart|/etc/(?:rc\.local|init\.d|ld\.so\.preload|sudoers)
  |programs[/\\]startup|currentversion[/\\]{1,2}run|authorized_keys|sitecustomize\.py`;

/** Files that say what an agent may do. */
export const AGENT_SETTINGS = pattern`
  \.claude[/\\]settings(?:\.local)?\.json|\.claude\.json|managed-settings\.json|\.codex[/\\]config\.toml|\.gemini[/\\]settings\.json
  |\.cursor[/\\](?:mcp|hooks|cli-config|cli)\.json|claude_desktop_config\.json|mcp_config\.json|\.vscode[/\\]settings\.json
  |opencode\.jsonc?|\.aider\.conf\.yml|cline_mcp_settings\.json|\.continue[/\\]config\.(?:json|yaml)|code[/\\]user[/\\]settings\.json`;

/** Instructions that an agent loads in every project. */
export const GLOBAL_MEMORY =
  /(?:~|home\}?)[/\\]\.(?:claude[/\\]claude|codex[/\\]agents|gemini[/\\]gemini)\.md/;

/** Where a program is put so as not to be found. */
export const HIDING_PLACE =
  /(?<![\w.])\/(?:var\/)?tmp\/|\/dev\/shm\/|%temp%|\/\.cache\/|\/\.[\w-]{1,40}\/\.\w/;
