// std::bad_alloc stops here.
#include <array>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

#include "api/targets.h"
#include "ir/module.h"
#include "woad/json.h"
#include "woad/link.h"
#include "woad/render.h"
#include "woad/wesl.h"
#include "woad/woad.h"
#include "woad/woad_c.h"

struct WoadModule {
  woad::Module module;
  std::vector<woad::BindingMove> split_samplers;
};

struct WoadTranslation {
  woad::Format format;
  std::vector<woad::Output> outputs;
};

struct WoadMessages {
  std::vector<woad::Diagnostic> diagnostics;
  std::vector<WoadMessage> list;
  std::string text;
  std::string json;
};

namespace woad {
namespace {

static_assert(WOAD_SEVERITY_INFO == static_cast<int>(Severity::kInfo));

std::optional<Format> FromC(WoadFormat c_format) {
  for (uint8_t i = 0; !NameOf(Format{i}).empty(); ++i) {
    if (api::TargetFor(Format{i}).c_format == c_format) return Format{i};
  }
  return std::nullopt;
}

// Where one call's diagnostics go.
class Reply {
 public:
  Reply(WoadMessages** messages, std::string_view name, std::string_view text)
      : messages_(messages), name_(name), text_(text) {
    if (messages != nullptr) *messages = nullptr;
  }

  // The last step of a call that can run out of memory, so that such a call has no messages.
  void Send(std::vector<Diagnostic> diagnostics) const {
    if (messages_ == nullptr || diagnostics.empty()) return;
    auto result = std::make_unique<WoadMessages>();
    result->diagnostics = std::move(diagnostics);
    for (const Diagnostic& item : result->diagnostics) {
      const Location& location = item.location;
      result->list.push_back({static_cast<WoadSeverity>(item.severity), item.message.c_str(),
                              location.line, location.column, location.offset, location.length,
                              location.file.c_str()});
    }
    result->text = RenderDiagnostics(result->diagnostics, name_, text_);
    result->json = DiagnosticsToJson(result->diagnostics, name_);
    *messages_ = result.release();
  }

  WoadModule* Send(ReadResult result) const {
    std::unique_ptr<WoadModule> module;
    if (result.module) {
      module.reset(new WoadModule{std::move(*result.module), std::move(result.split_samplers)});
    }
    Send(std::move(result.diagnostics));
    return module.release();
  }

  std::nullptr_t Refuse(std::string message) const {
    Send(std::vector<Diagnostic>{{.message = std::move(message)}});
    return nullptr;
  }

  bool Parse(const char* json, ReadOptions& read, WriteOptions& write) const {
    const std::string error = json == nullptr ? "" : ParseOptions(json, read, write);
    if (!error.empty()) Refuse(error);
    return error.empty();
  }

 private:
  WoadMessages** messages_;
  std::string_view name_;
  std::string_view text_;
};

}  // namespace
}  // namespace woad

const char* woad_version(void) { return woad::Version().data(); }

WoadModule* woad_read(WoadFormat format, const char* name, const void* source, size_t size,
                      const char* options, WoadMessages** messages) try {
  const bool is_wgsl = format == WOAD_FORMAT_WGSL;
  const std::string_view label = name == nullptr ? "" : name;
  const std::string_view bytes(static_cast<const char*>(source), source == nullptr ? 0 : size);
  const woad::Reply reply(messages, label, is_wgsl ? bytes : "");
  if (!is_wgsl && format != WOAD_FORMAT_SPIRV) return reply.Refuse("woad reads WGSL and SPIR-V");
  woad::ReadOptions read;
  woad::WriteOptions unused;
  if (!reply.Parse(options, read, unused)) return nullptr;
  return reply.Send((is_wgsl ? woad::ReadWgsl : woad::ReadSpirv)(label, bytes, read));
} catch (const std::bad_alloc&) {
  return nullptr;
}

WoadModule* woad_read_wesl(const char* name, const char* path, const char* source, size_t size,
                           WoadLoadModule load, void* user, const char* options,
                           WoadMessages** messages) try {
  const std::string_view label = name == nullptr ? "" : name;
  const std::string_view text(source, source == nullptr ? 0 : size);
  const woad::Reply reply(messages, label, text);
  woad::ReadOptions read;
  woad::WriteOptions unused;
  if (!reply.Parse(options, read, unused)) return nullptr;
  woad::ModuleLoader loader;
  if (path != nullptr) loader.main_path = path;
  loader.load = [&](const std::string& wanted) -> std::optional<woad::ModuleText> {
    const char* file = nullptr;
    const char* bytes = nullptr;
    size_t count = 0;
    if (load == nullptr || load(user, wanted.c_str(), &file, &bytes, &count) == 0)
      return std::nullopt;
    return woad::ModuleText{file == nullptr ? wanted : file,
                            bytes == nullptr ? "" : std::string(bytes, count)};
  };
  return reply.Send(woad::ReadWesl(label, text, loader, read));
} catch (const std::bad_alloc&) {
  return nullptr;
}

void woad_module_free(WoadModule* module) { delete module; }

int woad_link(const WoadModule* const stages[2], const char* const entry_points[2],
              WoadModule* linked[2], WoadMessages* messages[2]) try {
  linked[0] = linked[1] = nullptr;
  const auto reply_to = [&](size_t i) {
    const woad::Source source =
        stages[i] == nullptr ? woad::Source{} : stages[i]->module.contents().source;
    return woad::Reply(messages == nullptr ? nullptr : &messages[i], source.name, source.text);
  };
  const std::array replies = {reply_to(0), reply_to(1)};
  if (stages[0] == nullptr || stages[1] == nullptr) {
    replies[stages[0] == nullptr ? 0 : 1].Refuse("there is no module to link");
    return 0;
  }
  const auto source_of = [&](size_t i) {
    const char* const name = entry_points == nullptr ? nullptr : entry_points[i];
    return woad::StageSource{stages[i]->module, name == nullptr ? "" : name};
  };
  woad::LinkResult result = woad::Link(source_of(0), source_of(1));
  std::array<std::unique_ptr<WoadModule>, 2> modules;
  for (size_t i = 0; i < 2; ++i) {
    woad::LinkedStage& stage = i == 0 ? result.vertex : result.fragment;
    if (stage.module) modules[i].reset(new WoadModule{*stage.module, stages[i]->split_samplers});
    replies[i].Send(std::move(stage.diagnostics));
  }
  for (size_t i = 0; i < 2; ++i) linked[i] = modules[i].release();
  return result.ok() ? 1 : 0;
} catch (const std::bad_alloc&) {
  if (messages != nullptr) woad_messages_free(std::exchange(messages[0], nullptr));
  return 0;
}

WoadTranslation* woad_write(const WoadModule* module, WoadFormat format, const char* entry_point,
                            const char* options, WoadMessages** messages) try {
  const woad::Source source = module == nullptr ? woad::Source{} : module->module.contents().source;
  const woad::Reply reply(messages, source.name, source.text);
  if (module == nullptr) return reply.Refuse("there is no module to write");
  const std::optional<woad::Format> known = woad::FromC(format);
  if (!known) return reply.Refuse("unknown format");
  woad::ReadOptions unused;
  woad::WriteOptions write;
  if (!reply.Parse(options, unused, write)) return nullptr;
  write.format = *known;
  if (entry_point != nullptr) write.entry_point = entry_point;
  woad::WriteResult result = woad::Write(module->module, write);
  std::unique_ptr<WoadTranslation> translation;
  if (result.ok()) translation.reset(new WoadTranslation{write.format, std::move(result.outputs)});
  reply.Send(std::move(result.diagnostics));
  return translation.release();
} catch (const std::bad_alloc&) {
  return nullptr;
}

size_t woad_translation_count(const WoadTranslation* translation) {
  return translation == nullptr ? 0 : translation->outputs.size();
}

const void* woad_translation_code(const WoadTranslation* translation, size_t index, size_t* size) {
  if (size != nullptr) *size = 0;
  if (index >= woad_translation_count(translation)) return nullptr;
  const woad::Output& output = translation->outputs[index];
  const bool is_binary = Describe(translation->format).code == woad::FormatInfo::Code::kWords;
  if (size != nullptr) *size = is_binary ? output.spirv.size() * 4 : output.text.size();
  return is_binary ? static_cast<const void*>(output.spirv.data()) : output.text.c_str();
}

const char* woad_translation_entry_point(const WoadTranslation* translation, size_t index) {
  if (index >= woad_translation_count(translation)) return nullptr;
  const auto& entry_points = translation->outputs[index].entry_points;
  return entry_points.empty() ? nullptr : entry_points.front().output_name.c_str();
}

void woad_translation_free(WoadTranslation* translation) { delete translation; }

char* woad_reflect(const WoadModule* module, const WoadTranslation* translation) try {
  if (module == nullptr) return nullptr;
  std::vector<woad::Translation> translations;
  for (size_t i = 0; i < woad_translation_count(translation); ++i) {
    translations.push_back({translation->format, &translation->outputs[i]});
  }
  const std::string json =
      ReflectionToJson(woad::Reflect(module->module), translations, module->split_samplers);
  return static_cast<char*>(std::memcpy(new char[json.size() + 1], json.c_str(), json.size() + 1));
} catch (const std::bad_alloc&) {
  return nullptr;
}

void woad_string_free(char* string) { delete[] string; }

size_t woad_messages_count(const WoadMessages* messages) {
  return messages == nullptr ? 0 : messages->list.size();
}

const WoadMessage* woad_messages_get(const WoadMessages* messages, size_t index) {
  return index < woad_messages_count(messages) ? &messages->list[index] : nullptr;
}

const char* woad_messages_text(const WoadMessages* messages) {
  return messages == nullptr ? "" : messages->text.c_str();
}

const char* woad_messages_json(const WoadMessages* messages) {
  return messages == nullptr ? "[]\n" : messages->json.c_str();
}

void woad_messages_free(WoadMessages* messages) { delete messages; }
