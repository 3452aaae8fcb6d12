// One tokenizer colors every language here: they differ only in their words.
import { StreamLanguage, type StringStream } from "@codemirror/language";

const KEYWORDS = new Set(
  `alias as break buffer case const const_assert constant constexpr continue continuing default
   device diagnostic discard do else enable flat fn for fragment groupshared highp if import in inout
   kernel layout let loop mediump namespace out override precision readonly register requires return
   shared static struct switch thread threadgroup uniform using var vertex volatile while writeonly
   cbuffer`.split(/\s+/),
);
const TYPE =
  /^(?:[iubd]?vec[234][fhiu]?|d?mat[234](?:x[234][fh]?)?|[fiu](?:8|16|32|64)|(?:bool|u?int|float|half|double)(?:[234](?:x[234])?)?|void|array|atomic|ptr|[iu]?(?:sampler|image)(?:[123]D\w*|Cube\w*|_comparison)?|texture_\w+|[A-Z][a-z]\w*)$/;
const NUMBER = /^(?:0x[\da-f.]+(?:p[+-]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fhiul]*/i;

interface Position {
  commentDepth: number;
}

function token(stream: StringStream, position: Position): string | null {
  if (stream.match("/*")) ++position.commentDepth;
  else if (position.commentDepth === 0) return tokenOutsideComment(stream);
  else if (stream.match("*/")) --position.commentDepth;
  else stream.next();
  return "comment";
}

function tokenOutsideComment(stream: StringStream): string | null {
  // The second is the header of a SPIR-V listing.
  if (stream.match(/^\/\/.*/) || (stream.sol() && stream.match(/^; .*/))) return "comment";
  if (stream.match(/^"(?:[^"\\]|\\.)*"/)) return "string";
  if (stream.match(/^[@#]\w+|^\[\[.*?\]\]/)) return "meta";
  if (stream.match(/^%\w+/)) return null;
  if (stream.match(NUMBER)) return "number";
  if (!stream.match(/^\p{XID_Continue}+/u)) {
    stream.next();
    return null;
  }
  const word = stream.current();
  if (KEYWORDS.has(word) || /^Op[A-Z]/.test(word)) return "keyword";
  if (word === "true" || word === "false" || word === "null") return "number";
  return TYPE.test(word) ? "typeName" : null;
}

export const shaderLanguage = StreamLanguage.define<Position>({
  startState: () => ({ commentDepth: 0 }),
  token,
  languageData: { commentTokens: { line: "//" } },
});
