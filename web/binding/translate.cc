// Reading, reflecting and writing. Each comment gives a function's arguments, then its replies.
#include <utility>

#include "host.h"
#include "woad/formats.h"
#include "woad/json.h"
#include "woad/wesl.h"

namespace woad::web {
namespace {

Shader* Adopt(ReadResult result) {
  ReplyDiagnostics(result.diagnostics);
  if (!result.module) return nullptr;
  return new Shader{std::move(*result.module), std::move(result.split_samplers)};
}

std::optional<ModuleText> LoadModule(const std::string& path) {
  if (!OfferModule(path)) return std::nullopt;
  return ModuleText{path, NextArgument()};
}

}  // namespace

extern "C" {

// Options, name, text, and the module's path if it is WESL -> diagnostics.
Shader* woad_web_read_wgsl(bool is_wesl) {
  Options options;
  if (!NextOptions(options)) return nullptr;
  const std::string name = NextArgument();
  const std::string text = NextArgument();
  if (!is_wesl) return Adopt(ReadWgsl(name, text, options.read));
  const ModuleLoader modules{.load = LoadModule, .main_path = NextArgument()};
  return Adopt(ReadWesl(name, text, modules, options.read));
}

// Options, name, binary -> diagnostics.
Shader* woad_web_read_spirv() {
  Options options;
  if (!NextOptions(options)) return nullptr;
  const std::string name = NextArgument();
  return Adopt(ReadSpirv(name, NextArgument(), options.read));
}

// Options -> diagnostics, JSON whose `translations` describe the outputs, and the code of each.
void woad_web_write(const Shader* shader) {
  Options options;
  if (!NextOptions(options)) return;
  const WriteResult result = Write(shader->module, options.write);
  ReplyDiagnostics(result.diagnostics);
  const Format format = options.write.format;
  std::vector<Translation> translations;
  translations.reserve(result.outputs.size());
  for (const Output& output : result.outputs) translations.push_back({format, &output});
  ReplyText(ReflectionToJson({}, translations));
  for (const Output& output : result.outputs) {
    if (Describe(format).code == FormatInfo::Code::kWords) {
      ReplyBytes(std::as_bytes(std::span(output.spirv)));
    } else {
      ReplyText(output.text);
    }
  }
}

// Nothing -> reflection.
void woad_web_reflect(const Shader* shader) {
  ReplyText(ReflectionToJson(Reflect(shader->module), {}, shader->split_samplers));
}

void woad_web_free(Shader* shader) { delete shader; }
}

}  // namespace woad::web
