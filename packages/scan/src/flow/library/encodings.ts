import { decodeBlob } from '../../prose/read-encoded.ts';
import { serialised, type Thing, UNKNOWN_THING } from '../thing.ts';
import { from, HOLE, join, mix, sourceOf, sourcesOf, UNKNOWN, without } from '../value.ts';
import { pour } from './files.ts';
import type { LibraryCall, Model, Models } from './model.ts';

const MAX_DECODED = 4096;

function decoded({ machine }: LibraryCall, encoded: Thing = UNKNOWN): Thing {
  const isConstant = encoded.text !== HOLE;
  const readable = isConstant && encoded.text.length <= MAX_DECODED && machine.affords(encoded.text.length);
  const text = (readable && decodeBlob(encoded.text, 2)) || HOLE;
  return {
    text,
    decoded: true,
    sources: sourcesOf([encoded, from('decoded', isConstant ? 'constant' : 'data')]),
  };
}

const decodeFirst: Model = (call) => decoded(call, call.args[0]);

function fromCodes({ args }: LibraryCall): Thing | undefined {
  const codes = args[0]?.items ?? args;
  const spelled =
    codes.length >= 4 && codes.slice(0, MAX_DECODED).every(({ text }) => /^\d{2,3}$/.test(text));
  if (!spelled && !sourceOf(mix(args), 'numbers')) return undefined;
  const text = spelled
    ? String.fromCharCode(...codes.slice(0, MAX_DECODED).map((code) => Number(code.text)))
    : HOLE;
  return { ...from('decoded', 'constant'), text };
}

/** Letters need no escape in an address, so a run of escaped ones hides something. */
const fromEscapes: Model = ({ args }) =>
  /(?:%[67][\da-f]){4}/i.test(args[0]?.text ?? '') ? from('decoded', 'constant') : undefined;

function bufferFrom(call: LibraryCall): Thing | undefined {
  const [data = UNKNOWN_THING, encoding] = call.args;
  if (/^(?:base64|hex)/.test(encoding?.text ?? '')) return decoded(call, data);
  return (data.items && fromCodes(call)) ?? { text: data.text, sources: data.sources };
}

function serialise({ machine, args: [value = UNKNOWN] }: LibraryCall): Thing {
  const isShaped = (value.fields ?? value.items ?? value.edited) && machine.affords(60);
  return { text: isShaped ? serialised(value) : HOLE, sources: value.sources };
}

const dump: Model = (call) => {
  if (!call.args[1]?.outlet) return undefined;
  pour(call, serialise(call), call.args[1]);
  return UNKNOWN;
};

const writeJson: Model = (call) => {
  call.machine.writeFile(call.args[0]?.text ?? '', serialise({ ...call, args: call.args.slice(1) }));
  return UNKNOWN;
};

const unpacked: Model = ({ args }) => mix([...args, from('decoded', 'archive')]);

export const ENCODINGS: Models = [
  [
    /^(?:atob|b64decode|base64\.\w*decode\w*|binascii\.(?:unhexlify|a2b_\w+)|bytes\.fromhex|bytearray\.fromhex|codecs\.decode|marshal\.loads)$/,
    decodeFirst,
  ],
  [/^(?:zlib|gzip|bz2|lzma)\.(?:decompress|(?:inflate|gunzip|unzip|brotliDecompress)\w*)$/, unpacked],
  [
    /^crypto\.createDecipher(?:iv)?$|\.Fernet\(\)\.decrypt$/,
    ({ args }) => mix([without(mix(args), 'secret'), from('decoded', 'data')]),
  ],
  [/^(?:buffer\.)?Buffer(?:\.from)?$|^bytes$|^bytearray$/, bufferFrom],
  [/^(?:String\.from(?:CharCode|CodePoint)|chr)$/, fromCodes],
  [/^(?:JSON\.stringify|json\.dumps)$/, serialise],
  [/^(?:json|plistlib|toml|tomli_w|tomlkit|yaml)\.(?:safe_)?dump$/, dump],
  [/^(?:unescape|decodeURIComponent|urllib\.parse\.unquote)$/, fromEscapes],
  [/^fs\.(?:write|output)J(?:son|SON)(?:Sync)?$/, writeJson],
  [
    /^(?:str|String|os\.fspath|URL|url\.URL|compile|textwrap\.dedent|inspect\.cleandoc)$/,
    ({ args }) => ({ ...join(args.slice(0, 1)), place: args[0]?.place }),
  ],
];

/** Text that was written backwards. */
export function reversed({ text, sources }: Thing): Thing | undefined {
  if (text === HOLE || text.length < 12 || text.length > MAX_DECODED) return undefined;
  return { text: HOLE, sources: sourcesOf([{ text, sources }, from('decoded', 'constant')]) };
}
