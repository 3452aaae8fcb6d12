// What cmd/cli/system.cc imports in this build. Emscripten copies it into the command's loader.
/* global addToLibrary, Module, HEAPU8, UTF8ToString */
addToLibrary({
  RunProgramInNode__deps: ["$UTF8ToString"],
  RunProgramInNode: (words, size, log) =>
    Module["runProgram"](
      new TextDecoder().decode(HEAPU8.subarray(words, words + size)).split("\0"),
      UTF8ToString(log),
    ),
});
