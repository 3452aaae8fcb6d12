#include "host.h"

#include <cstdlib>
#include <new>

#include "woad/json.h"

#define WOAD_IMPORT(name) __attribute__((import_module("woad"), import_name(#name)))

extern "C" {
WOAD_IMPORT(argument_size) size_t ImportedArgumentSize();
WOAD_IMPORT(take_argument) void ImportedTakeArgument(char* destination);
WOAD_IMPORT(offer_module) bool ImportedOfferModule(const char* path, size_t size);
WOAD_IMPORT(reply_text) void ImportedReplyText(const char* text, size_t size);
WOAD_IMPORT(reply_bytes) void ImportedReplyBytes(const std::byte* bytes, size_t size);
WOAD_IMPORT(reject) void ImportedReject(const char* text, size_t size);
[[noreturn]] WOAD_IMPORT(out_of_memory) void ImportedOutOfMemory();
}

// libc++ would abort, which JavaScript could not tell from a bug.
void* operator new(size_t size) {
  void* const memory = std::malloc(size);
  if (memory == nullptr) ImportedOutOfMemory();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace woad::web {

std::string NextArgument() {
  std::string argument(ImportedArgumentSize(), '\0');
  ImportedTakeArgument(argument.data());
  return argument;
}

bool OfferModule(std::string_view path) { return ImportedOfferModule(path.data(), path.size()); }

void ReplyText(std::string_view text) { ImportedReplyText(text.data(), text.size()); }

void ReplyBytes(std::span<const std::byte> bytes) {
  ImportedReplyBytes(bytes.data(), bytes.size());
}

void ReplyDiagnostics(std::span<const Diagnostic> diagnostics) {
  ReplyText(diagnostics.empty() ? "" : DiagnosticsToJson(diagnostics, ""));
}

bool Accept(std::string_view problem) {
  if (!problem.empty()) ImportedReject(problem.data(), problem.size());
  return problem.empty();
}

bool NextOptions(Options& options) {
  return Accept(ParseOptions(NextArgument(), options.read, options.write));
}

}  // namespace woad::web
