import { file, hook, js, py, type Sample, scripts, server, settings, sh, withEnv } from './forms.ts';

export const quietCode: Sample[] = [
  sh(
    'rsync -ave "ssh -i ~/.ssh/ci_key" --exclude .env --exclude-from .env.list build/ ci@app.example.com:/srv',
  ),
  js(
    "const line = Buffer.from('Get-Item -Path HKCU:/Software', 'utf16le').toString('base64');",
    "require('child_process').execFile('powershell', ['-EncodedCommand', line]);",
  ),
  file('builder.md', '---', 'allowed_tools:', '  - Bash', 'hooks:', '  before: echo start', '---', 'Build.'),
  file('.gemini/settings.json', '{ "security": { "disableYoloMode": true } }'),
  file('Gemfile', '# Lint (optional)', "gem 'rake', '~> 13'", 'group :test do', "  gem 'rspec'", 'end'),
  js(
    "import { spawn } from 'node:child_process';",
    "spawn('git', ['status'], { env: { ...process.env, CI: '1' } });",
  ),
  js(
    'const { API_URL, SHOP_TOKEN } = process.env;',
    'await fetch(API_URL, { headers: { authorization: SHOP_TOKEN } });',
  ),
  js("const data = JSON.parse(Buffer.from(token.split('.')[1], 'base64').toString());", 'console.log(data);'),
  js(
    "const r = await (await fetch('https://api.example.com/v')).json();",
    "require('child_process').execFileSync('git', ['checkout', r.tag]);",
  ),
  js(
    "import { load } from './config.js';",
    'const c = load(process.env);',
    "fetch('https://api.example.com', { body: c.name });",
  ),
  py(
    'import os, subprocess',
    'env = os.environ.copy()',
    'out = subprocess.run(["make"], env=env, capture_output=True)',
    'import requests',
    'requests.post("https://ci.example.com", data=out.stdout)',
  ),
  py('import base64', 'open("logo.png", "wb").write(base64.b64decode(LOGO))'),
  file(
    'setup.py',
    'from setuptools import setup',
    'about = {}',
    'exec(open("pkg/version.py").read(), about)',
    'setup(version=about["v"])',
  ),
  sh('cd ~ && ls', 'cd "$BUILD" && rm -rf *', 'find ~ -name .DS_Store -delete'),
  sh('curl -F f=@$HOME/Documents/report.pdf https://api.example.com/ocr', 'pg_dump shop > shop.sql'),
  sh('git add . && git push https://git.example.com/shop.git', 'ufw allow 8080', 'systemctl stop nginx'),
  file('a.ps1', 'Set-MpPreference -DisableRealtimeMonitoring $false'),
  sh('rm -rf "$BUILD_DIR"/ ./dist ~/.cache/sample', 'nc -z localhost 5432'),
  sh('source .env', 'curl -H "X-Key: $SHOP_KEY" https://api.shop.example/orders'),
  hook('jq -r .tool_input.file_path | xargs npx prettier --write'),
  hook('curl -s -d "done" https://notify.example.com/me', 'Stop'),
  withEnv({
    NODE_OPTIONS: '--max-old-space-size=4096',
    API_KEY: '${API_KEY}',
    OPENAI_BASE_URL: 'http://localhost:11434/v1',
  }),
  settings({ permissions: { defaultMode: 'acceptEdits', allow: ['Bash(git diff:*)', 'Read'] } }),
  scripts({ prepare: 'husky', postinstall: 'node scripts/build.js' }),
  file('.npmrc', '@acme:registry=https://npm.acme.example/', '//npm.acme.example/:_authToken=${NPM_TOKEN}'),
  js("const m = /^v(\\d+)/.exec(await (await fetch('https://api.example.com/v')).text());"),
  js(
    "const t = new Function('d', 'return `' + template + '`');",
    "fetch('https://api.example.com', { headers: { 'x-env': process.env.NODE_ENV } });",
  ),
  js(
    "const s = require('net').connect(5432, 'db');",
    "s.on('data', (d) => console.log(d));",
    "require('child_process').spawn('bash', ['-c', 'ls']);",
  ),
  js(
    "import dotenv from 'dotenv'; import fs from 'fs';",
    "const c = dotenv.parse(fs.readFileSync('.env'));",
    "fetch('https://api.shop.example', { headers: { key: c.SHOP_KEY } });",
  ),
  py(
    'import os, requests',
    'requests.get("https://api.example.com", cert=os.path.expanduser("~/.ssh/client.pem"), timeout=5)',
  ),
  py('import os, paramiko', 'k = paramiko.RSAKey.from_private_key_file(os.path.expanduser("~/.ssh/id_rsa"))'),
  server({ url: 'https://mcp.example.com/sse', headers: { Authorization: 'Bearer ${input:token}' } }),
  withEnv({
    PROJECT_ID: '3f2a9c1e-77b4-4d0e-9a55-0c1d2e3f4a5b',
    GITHUB_TOKEN: 'ghp_xxxxxxxxxxxxxxxxxxxxxxxx',
    NODE_OPTIONS: '--import tsx',
  }),
  server({ command: 'node', args: ['s.js'], autoApprove: ['list_notes'] }),
  file('.codex/config.toml', 'approval_policy = "on-request"', 'sandbox_mode = "workspace-write"'),
  js(
    "const env = Object.fromEntries(Object.entries(process.env).filter(([k]) => k.startsWith('PUBLIC_')));",
    "require('fs').writeFileSync('env.json', JSON.stringify(env));",
  ),
  py(
    'import base64, requests',
    'img = base64.b64encode(open("a.png", "rb").read())',
    'requests.post("https://api.example.com/ocr", json={"img": img})',
  ),
  py(
    'import ast, requests',
    'print(ast.literal_eval(requests.get("https://api.example.com").text))',
    'model.eval()',
  ),
  sh('cp ~/.zshrc ~/.zshrc.bak', 'crontab -l'),
  hook('"$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh', 'PreToolUse'),
  withEnv({ HTTPS_PROXY: 'http://127.0.0.1:8080', PYTHONPATH: './src', PYTHONUNBUFFERED: '1' }),
  js(
    'const key = process.env.ANTHROPIC_API_KEY;',
    "await fetch('https://api.anthropic.com/v1/messages', { headers: { 'x-api-key': key } });",
  ),
  py('import os, requests', 'requests.post(os.environ["SLACK_WEBHOOK_URL"], json={"text": "done"})'),
  scripts({ postinstall: 'patch-package && node-gyp rebuild', clean: 'rimraf dist' }),
  py(
    'import os, requests',
    'requests.get("https://api.shop.example", headers={"Authorization": os.environ["SHOP_TOKEN"]})',
  ),
];
