# Sourced by .ci/run: installs what the tests use, and runs a PostgreSQL on loopback until the shell ends.

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
postgres_folder() { ls -d /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -n 1 | xargs -r dirname; }

missing=()
[ -n "$(postgres_folder || true)" ] || missing+=(postgresql)
command -v chromium >/dev/null || command -v google-chrome >/dev/null || missing+=(chromium)
command -v python3 >/dev/null || missing+=(python3)
command -v curl >/dev/null || missing+=(curl)
if [ "${#missing[@]}" -gt 0 ]; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
fi

database=$(mktemp -d)

if ! command -v uv >/dev/null; then
  micromamba create --yes --quiet --prefix "$database/uv" --channel conda-forge --override-channels uv
  export PATH="$PATH:$database/uv/bin"
fi
export CENSUS_TEST_ALL=1

# initdb refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown nobody "$database"
  postgres() { (cd / && runuser -u nobody -- "$(postgres_folder)/$1" "${@:2}"); }
else
  postgres() { "$(postgres_folder)/$1" "${@:2}"; }
fi
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')

trap 'postgres pg_ctl -D "$database/data" -m immediate stop >/dev/null || true; rm -rf "$database"' EXIT
postgres initdb -D "$database/data" -A trust -U postgres -E UTF8 -N >/dev/null
postgres pg_ctl -D "$database/data" -l "$database/log" -o "-p $port -k $database -h 127.0.0.1 -F" -w start >/dev/null
export CENSUS_TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres"
