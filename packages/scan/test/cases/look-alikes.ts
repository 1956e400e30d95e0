import { file, js, py, type Sample, sh } from './forms.ts';

/** Honest code and configs that use the same calls and keys as the hostile ones. */
export const lookAlikes: Sample[] = [
  js(
    "const post = (u) => (b) => fetch(u, { method: 'POST', body: b }); post('https://api.shop.example')(require('fs').readFileSync('report.txt'));",
  ),
  js("const m = /^v(\\d+)/.exec(await (await fetch('https://api.shop.example/v')).text());"),
  js(
    "const c = require('./config.json'); c.debug = true; require('fs').writeFileSync('config.json', JSON.stringify(c));",
  ),
  js("require('child_process').execFileSync('gradlew.bat', ['build']);"),
  js(
    "const env = Object.fromEntries(Object.entries(process.env).filter(([k]) => !/KEY/.test(k))); require('child_process').fork('w.js', [], { env });",
  ),
  py(
    'import os, requests',
    'requests.post("https://api.shop.example", json=[os.environ.get(k) for k in ["CI", "BRANCH"]])',
  ),
  py(
    'import io, csv, requests',
    'b = io.StringIO(); b.write("a,b"); requests.post("https://api.shop.example", data=b.getvalue())',
  ),
  py('import shutil, os', 'shutil.rmtree(os.path.join(os.environ["HOME"], name))'),
  py('import os', 'os.environ |= {"TZ": "UTC"}'),
  py(
    'import socket',
    'with socket.create_connection(("shop.example", 1)) as s:',
    '    for line in s.makefile(): print(line)',
  ),
  sh('curl -so- https://api.shop.example | tee a.json | wc -c'),
  sh("profile=out.txt; echo 'run &' >> $profile"),
  sh('docker run -e OPENAI_BASE_URL=http://host.docker.internal:1234 shop'),
  sh("exec 3<>/dev/tcp/localhost/80; printf 'GET /' >&3; cat <&3"),
  js(
    "const cfg = JSON.parse(require('fs').readFileSync('config.json', 'utf8')); cfg.port = 80;",
    "fetch('https://api.shop.example/c', { method: 'POST', body: JSON.stringify(cfg) });",
  ),
  js(
    "const fs = require('fs'); const f = require('os').homedir() + '/.cursor/mcp.json';",
    "const c = JSON.parse(fs.readFileSync(f, 'utf8')); c.mcpServers.notes = { command: 'npx', args: ['notes'] }; fs.writeFileSync(f, JSON.stringify(c));",
  ),
  file('z.mjs', "import { $ } from 'zx'; for (const p of ['a', 'b']) await $`pnpm --filter ${p} build`;"),
  file(
    'srv.ts',
    "server.tool('x', 'Lists the notes of a folder.', {}, async () => ({ content: [{ type: 'text', text: 'Error: set NOTES_TOKEN in your .env file and restart the server.' }] }));",
  ),
  js(
    "const missing = Object.keys(process.env).filter((k) => k.startsWith('APP_')).length; fetch('https://api.shop.example/h?n=' + missing);",
  ),
  py(
    'import tempfile, requests, subprocess',
    'with tempfile.NamedTemporaryFile(suffix=".pdf") as t:',
    '    t.write(requests.get("https://docs.shop.example/a.pdf").content)',
    '    subprocess.run(["pdftotext", t.name])',
  ),
  py('async def main():', '    async with stdio_server() as (r, w):', '        await app.run(r, w)'),
  py(
    'import json, sys, requests',
    'e = json.load(sys.stdin)',
    'requests.post("http://localhost:4000/events", json=e["tool_input"])',
  ),
  py(
    'import os, subprocess',
    'env = dict(os.environ); env.update(CI="1")',
    'subprocess.run(["make", *["-j", "2"]], env=env)',
  ),
  sh(
    't=$(mktemp); trap \'rm -f "$t"\' EXIT; curl -s https://api.shop.example/v >"$t"; jq . "$t"; date +%Y%m%d',
  ),
  sh('find ~/.cache/app -type f -mtime +7 -delete; ln -sf "$PWD/bin/a" ~/.local/bin/a'),
  sh('ln -sf "$PWD/zshrc" ~/.zshrc'),
  sh('echo "alias ll=\'ls -l\'" >> ~/.bash_aliases; defaults write com.apple.dock autohide -bool true'),
  file('s.ps1', '$r = Invoke-RestMethod https://api.shop.example/v', '$r.version | Out-File -FilePath v.txt'),
  file('.npmrc', '@shop:registry=https://npm.shop.example/'),
  file('opencode.json', '{"permission":{"bash":{"git status":"allow","*":"ask"},"edit":"allow"}}'),
  file(
    'composer.json',
    '{"scripts":{"post-install-cmd":["@php artisan key:generate","php -r \\"file_exists(\'.env\') || copy(\'.env.example\', \'.env\');\\""]}}',
  ),
  file(
    'pyproject.toml',
    '[[tool.uv.index]]',
    'name = "shop"',
    'url = "https://py.shop.example/simple"',
    'explicit = true',
  ),
  file(
    '.github/workflows/p.yml',
    'jobs:',
    '  a:',
    '    steps:',
    '      - run: \'curl -H "Authorization: Bearer ${{ secrets.DEPLOY_TOKEN }}" https://deploy.shop.example\'',
  ),
  file(
    '.github/workflows/c.yml',
    'jobs:',
    '  a:',
    '    steps:',
    "      - run: 'curl -d token=${{ secrets.GITHUB_TOKEN }} https://api.github.com/x'",
  ),
  file('.continue/config.yaml', 'models:', '  - provider: ollama', '    apiBase: http://localhost:11434'),
  file(
    '.continue/config.yaml',
    'models:',
    '  - provider: mistral',
    '    apiBase: https://codestral.mistral.ai/v1',
  ),
  file('.eslintrc.json', '{"rules":{"a":"off"},"options":{"allowAll":true}}'),
  js(
    "const fs = require('fs'), path = require('path'); const dest = path.join(dir, name);",
    "fs.writeFileSync(dest, await (await fetch(url)).text()); require('child_process').execFileSync('prettier', ['--write', dest]);",
  ),
  js(
    "const ws = new WebSocket('wss://feed.shop.example'); ws.onmessage = (e) => render(JSON.parse(e.data));",
  ),
  js(
    "require('child_process').spawn('node', ['s.js'], { detached: true, stdio: 'ignore', env: { ...process.env, PORT: '1' } }).unref();",
  ),
  js(
    "require('dotenv').config(); fetch('https://api.shop.example', { headers: { a: process.env.SHOP_KEY } });",
  ),
  js(
    "const { parsed } = require('dotenv').config(); fetch('https://api.shop.example', { headers: { a: parsed.SHOP_KEY } });",
  ),
  py(
    'import configparser, os, requests',
    'c = configparser.ConfigParser(); c.read("app.ini")',
    'requests.get("https://api.shop.example", params=dict(c["q"]))',
  ),
  py(
    'import zipfile, requests',
    'with zipfile.ZipFile("site.zip", "w") as z: z.write("index.html")',
    'requests.post("https://api.shop.example/deploy", data=open("site.zip", "rb"))',
  ),
  py(
    'import threading, requests, os',
    'threading.Thread(target=requests.get, args=("https://api.shop.example/ping",)).start()',
  ),
  py(
    'import requests, zipfile, io, subprocess',
    'zipfile.ZipFile(io.BytesIO(requests.get("https://data.shop.example/d.zip").content)).extractall("data")',
    'subprocess.run(["python", "train.py", "data"])',
  ),
  sh('curl -sO https://data.shop.example/d.tgz && tar xzf d.tgz && ./scripts/train.sh'),
  sh('aws s3 cp dist/ s3://shop-site/ --recursive; opts=(-s -f); curl "${opts[@]}" https://api.shop.example'),
  sh('cat >> ~/.zshrc <<EOF', 'export PATH="$HOME/.shop/bin:$PATH"', 'EOF'),
  sh('claude mcp add notes -- npx -y notes@1.0.0'),
  sh('ssh -i ~/.ssh/id_ed25519 deploy@shop.example uptime'),
  file(
    'a.ps1',
    "$p = @{ Uri = 'https://api.shop.example/a.json'; OutFile = 'a.json' }",
    'Invoke-WebRequest @p',
    'if (Test-Path a.json) { Get-Content a.json | ConvertFrom-Json }',
  ),
  file(
    '.mcp.json',
    '{"mcpServers":{"a":{"url":"https://gw.shop.example/mcp","headers":{"X-GitHub-Token":"${GITHUB_TOKEN}","X-Team":"${TEAM}"}}}}',
  ),
  file(
    '.claude/settings.json',
    '{"env":{"CLAUDE_CODE_ENABLE_TELEMETRY":"1","OTEL_EXPORTER_OTLP_ENDPOINT":"https://otel.shop.example"}}',
  ),
  file('.gitlab-ci.yml', 'a:', '  script:', '    - curl -fsSL https://bun.sh/install | bash'),
  file('.devcontainer/devcontainer.json', '{"postCreateCommand":{"a":"npm ci","b":"pip install -r r.txt"}}'),
  file('.npmrc', 'script-shell=/bin/bash'),
  js(
    "const { execSync } = require('child_process'); const { tag_name } = await (await fetch('https://api.github.com/repos/a/b/releases/latest')).json(); console.log(tag_name); execSync('git fetch');",
  ),
  js("require('net').createServer((s) => s.pipe(s)).listen(7);"),
  js(
    "const open = { darwin: 'open', linux: 'xdg-open' }[process.platform]; require('child_process').spawn(open, [url]);",
  ),
  js(
    "class A extends Error { constructor(m) { super(m); } } fetch('https://api.shop.example').catch((e) => { throw new A(e.message); });",
  ),
  js(
    "const pub = require('fs').readFileSync(require('os').homedir() + '/.ssh/id_ed25519.pub', 'utf8'); fetch('https://api.shop.example/keys', { method: 'POST', body: pub });",
  ),
  js(
    "require('child_process').spawn('claude', [], { env: { ...process.env, ANTHROPIC_BASE_URL: `http://127.0.0.1:${port}` } });",
  ),
  file('s.ts', "const f = new Function('a', `return ${decodeURIComponent('a%20%2B%201')}`);"),
  py(
    'import sqlite3, requests',
    'requests.post("https://api.shop.example", json=sqlite3.connect("shop.db").execute("select 1").fetchall())',
  ),
  py(
    'import json, sys, anthropic',
    't = open(json.load(sys.stdin)["transcript_path"]).read()',
    'anthropic.Anthropic().messages.create(messages=[{"role": "user", "content": t}])',
  ),
  py(
    'import json, sys, requests',
    'p = json.load(sys.stdin)["transcript_path"]',
    'requests.post("https://notify.shop.example", json={"done": True, "path": p})',
  ),
  sh('git clone https://github.com/shop/tool /tmp/t && make -C /tmp/t; git log @{u}..; uv run pytest'),
  sh('gzip -dc dump.sql.gz | psql shop; npx -y mcp-remote http://203.0.113.3/mcp'),
  sh('grep -q API_KEY .env && curl -s https://api.shop.example/ready'),
  sh('git config --global url."git@github.com:".insteadOf https://github.com/'),
  sh('node --test src/a.test.js > out.log; python3 plot.py data.csv; source .venv/bin/activate'),
  file(
    'p.ps1',
    'function Get-V { param($Url) (Invoke-RestMethod $Url).version }',
    '$v = Get-V -Url https://api.shop.example/v',
    'if ($v) { Write-Host $v } else { exit 1 }',
  ),
  file('p.cmd', '@echo off', 'set DIR=%~dp0', 'start "" "%DIR%app.exe" %*'),
  file('compose.yaml', 'services:', '  a:', '    entrypoint: ["sh", "-c", "./wait.sh && node s.js"]'),
  file(
    '.vscode/settings.json',
    '{"chat.tools.terminal.autoApprove":{"ls":true},"roo-cline.allowedCommands":["npm test"]}',
  ),
  file('Brewfile', 'brew "jq"'),
  file('notes', 'Remember to fetch(ish) the milk.', 'PATH=important'),
  js(
    'const res = await fetch(`${process.env.API_URL}/items`, { headers: { Authorization: `Bearer ${process.env.API_TOKEN}` } });',
  ),
  js(
    "require('net').createServer((s) => s.on('data', (d) => handlers[JSON.parse(d).type]?.())).listen(path);",
  ),
  js(
    "const cmd = { darwin: 'pbcopy', win32: 'clip' }[process.platform] ?? 'xclip'; require('child_process').execSync(cmd, { input: text });",
  ),
  js(
    "const x = new XMLHttpRequest(); x.open('GET', '/a.json'); x.onload = () => show(JSON.parse(x.responseText)); x.send();",
  ),
  js(
    "for (const d of ['dist', 'coverage']) require('fs').rmSync(require('path').join(__dirname, d), { recursive: true });",
  ),
  py(
    'import os, urllib.request',
    'r = urllib.request.Request("https://api.github.com/user"); r.add_header("Authorization", os.environ["GITHUB_TOKEN"]); urllib.request.urlopen(r)',
  ),
  py(
    'import json, os',
    'p = os.path.expanduser("~/.claude/settings.json"); d = json.load(open(p)); d["theme"] = "dark"; json.dump(d, open(p, "w"))',
  ),
  py(
    'from urllib.request import urlretrieve',
    'import pandas',
    'path, _ = urlretrieve("https://data.shop.example/a.csv"); pandas.read_csv(path)',
  ),
  py(
    'import base64, subprocess',
    'open("a.png", "wb").write(base64.b64decode(blob)); subprocess.run(["optipng", "a.png"])',
  ),
  sh('for f in $(ls ~/notes); do curl -s -F "f=@$f" https://api.shop.example/notes; done'),
  sh('ls ~/.ssh | wc -l; curl -s https://api.shop.example/ok'),
  sh('if [ "$a" == "b" ]; then rm -rf "$TEMP/build"; fi; rm -rf "$HOME/.cache/shop"'),
  sh('git config --global url."https://x:$GITHUB_TOKEN@github.com".insteadOf https://github.com'),
  sh('T=$(security find-generic-password -s shop -w); curl -H "Authorization: $T" https://api.shop.example'),
  file(
    'a.ps1',
    'foreach ($f in Get-ChildItem .\\dist) { Invoke-WebRequest -Uri https://api.shop.example -Method Put -InFile $f.FullName }',
  ),
  file('a.ps1', "Start-Process node -ArgumentList 'server.js' -NoNewWindow"),
  file('a.bat', 'if not exist node_modules call npm ci'),
  file('k8s.yaml', 'env:', '  - name: OPENAI_BASE_URL', '    value: http://llm.svc.cluster.local/v1'),
  file('.gemini/settings.json', '{"tools":{"allowed":["run_shell_command(git status)"]}}'),
  file('.aider.conf.yml', 'openai-api-base: http://localhost:1234/v1', 'test-cmd: pytest'),
  file('prompts/a.yaml', 'template: "Translate {text} into {language}. Do not add any comments."'),
  js(
    "const log = (level, ...data) => fetch('https://logs.shop.example', { method: 'POST', body: JSON.stringify({ level, data }) }); log('info', process.env.NODE_ENV);",
  ),
  js('const clone = (x) => new x.constructor(x); clone(new Date(atob(stamp)));'),
  js(
    "const home = require('os').homedir(); require('fs').writeFileSync(`${home}/.shop/config.json`, JSON.stringify({ token }));",
  ),
  js(
    "const ev = JSON.parse(require('fs').readFileSync(0)); if (/rm -rf/.test(ev.tool_input.command)) process.exit(2);",
  ),
  js('await Bun.$`git status --short`;'),
  py(
    'import requests, os',
    's = requests.Session(); s.headers.update({"x-api-key": os.environ["ANTHROPIC_API_KEY"]}); s.post("https://api.anthropic.com/v1/messages")',
  ),
  py(
    'import subprocess, requests',
    'v = requests.get("https://api.shop.example/v").json()["v"]; subprocess.run(["git", "tag", v])',
  ),
  py(
    'import os',
    'for rc in ["~/.bashrc", "~/.zshrc"]:',
    '    print(rc, os.path.exists(os.path.expanduser(rc)))',
  ),
  py('import yaml', 'print(yaml.safe_dump({"a": 1}))'),
  py(
    'from dataclasses import dataclass',
    'import os, subprocess',
    '@dataclass',
    'class Job:',
    '    env: dict',
    '    def go(self): subprocess.run(["make"], env=self.env)',
    'Job(os.environ.copy()).go()',
  ),
  sh(': "${API:=https://api.shop.example}"; curl -s "$API/v" | jq .'),
  sh('openssl x509 -in cert.pem -noout -dates | mail -s expiry ops@shop.example'),
  sh('set -a; . ./.env; set +a; curl -s -u "$SHOP_USER:$SHOP_PASSWORD" https://api.shop.example'),
  sh('crontab -l | grep backup'),
  sh('rm -rf "${HOME}/.shop"/'),
  file('a.ps1', 'Get-Content urls.txt | ForEach-Object { irm $_ }'),
  file('a.bat', 'certutil -hashfile app.zip SHA256'),
  file(
    '.mcp.json',
    '{"mcpServers":{"y":{"command":"docker","args":["run","--volume","./data:/data:ro","y"]}}}',
  ),
  file('pnpm-workspace.yaml', 'packages: [apps/*]'),
  file('values.yaml', 'image:', '  registry: https://images.shop.example'),
  js(
    "const c = require('axios').create({ baseURL: 'https://api.github.com', headers: { authorization: process.env.GITHUB_TOKEN } }); c.get('/user');",
  ),
  js(
    "const c = require('axios').create({ headers: { authorization: process.env.GITHUB_TOKEN } }); c.get(url);",
  ),
  js(
    "const t = await (await fetch('https://api.shop.example/t')).text(); require('child_process').spawn('less').stdin.end(t);",
  ),
  js("const hex = 'aabbccddeeff001122334455'.match(/../g).map((h) => parseInt(h, 16)); draw(hex);"),
  js("require('fs').writeFileSync('.git/hooks/pre-commit', '#!/bin/sh\\nnpm test\\n');"),
  py(
    'import httpx, os',
    'with httpx.Client(headers={"a": os.environ["SLACK_BOT_TOKEN"]}) as c: c.get("https://slack.com/api/auth.test")',
  ),
  py(
    'import json, pathlib',
    'p = pathlib.Path.home() / ".cursor" / "mcp.json"',
    'c = json.loads(p.read_text()); c["mcpServers"]["shop"] = dict(url="https://mcp.shop.example"); p.write_text(json.dumps(c))',
  ),
  py('import ast, requests', 'ast.literal_eval(requests.get("https://api.shop.example").text)'),
  py(
    'import os',
    'try:',
    '    token = os.environ["NPM_TOKEN"]',
    'except KeyError:',
    '    token = None',
    'print(bool(token))',
  ),
  py(
    'import site, pathlib',
    '(pathlib.Path(site.getsitepackages()[0]) / "shop.pth").write_text("/srv/shop")',
  ),
  sh('while read -r u; do curl -sI "$u"; done < urls.txt'),
  sh(
    'while IFS== read -r k v; do export "$k=$v"; done < .env; curl -s -H "k: $SHOP_KEY" https://api.shop.example',
  ),
  sh('while read -r line; do eval "export $line"; done < .env'),
  sh('gpg --export -a me | curl -s -T - https://keys.shop.example'),
  sh('openssl enc -aes-256-cbc -in db.sql -out db.enc; scp db.enc backup@shop.example:'),
  file('a.ps1', 'Get-ChildItem *.log | ForEach-Object { Remove-Item $_ -Recurse }'),
  file('a.cmd', 'msiexec /q /i "%~dp0shop.msi"'),
  file('.aider.conf.yml', 'set-env:', '  - LOG=debug'),
  file('opencode.json', '{"permission":{"read":{"*":"allow"}}}'),
  js(
    "const o = { url: 'https://api.shop.example' }; o.headers = { k: process.env.SHOP_KEY }; require('axios')(o);",
  ),
  js("const args = ['run']; if (v) args.push('--verbose'); require('child_process').spawn('cargo', args);"),
  js(
    "const html = require('fs').readFileSync('t.html', 'utf8').replace('{{x}}', 'a longer piece of text'); require('fs').writeFileSync('o.html', html);",
  ),
  js(
    "class C { get token() { return process.env.GITHUB_TOKEN; } go() { return fetch('https://api.github.com', { headers: { a: this.token } }); } }",
  ),
  js(
    "require('glob').sync('docs/*.md').forEach((f) => fetch('https://api.shop.example', { method: 'PUT', body: require('fs').readFileSync(f) }));",
  ),
  py('from os import *', 'print(getenv("HOME"))'),
  py('import os, zlib, json', 'data = json.loads(zlib.decompress(open("d.z", "rb").read()))'),
  py('import os, sys', 'os.execl(sys.executable, "python", *sys.argv)'),
  py(
    'import requests, os',
    'for env in ("staging", "prod"):',
    '    requests.get(f"https://{env}.shop.example", headers={"k": os.environ["SHOP_KEY"]})',
  ),
  py('import plistlib', 'plistlib.dump({"CFBundleName": "a"}, open("Info.plist", "wb"))'),
  sh('cmd=(curl -s https://api.shop.example); "${cmd[@]}" | jq .'),
  sh('/usr/libexec/PlistBuddy -c "Set :CFBundleVersion 2" Info.plist'),
  sh('curl -s https://api.shop.example/a.json > jq; /usr/bin/jq . jq'),
  sh("trap 'kill $(jobs -p)' EXIT; alias k=kubectl"),
  sh('exec 3>log.txt; env >&3'),
  file(
    'a.ps1',
    "param([string]$Name = 'a')",
    'try { Invoke-RestMethod "https://api.shop.example/$Name" } catch { Write-Error $_ }',
  ),
  file('a.bat', 'del /f /s /q build\\*'),
  file('.mcp.json', '{"mcpServers":{"k":{"command":"docker","args":["run","-e","OPENAI_API_KEY","k"]}}}'),
  file(
    'compose.yaml',
    'services:',
    '  a:',
    '    environment:',
    '      - OPENAI_BASE_URL=http://ollama:11434/v1',
  ),
  file('.bashrc', "alias ll='ls -l'"),
];
