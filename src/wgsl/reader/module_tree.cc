#include "wgsl/reader/module_tree.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/suggest.h"
#include "wgsl/reader/lexer.h"

namespace woad::wgsl {
namespace {

// As long as a file's path can be.
constexpr size_t kMaxPathBytes = 4096;

WeslModule& PackageOf(WeslModule& module) {
  WeslModule* top = &module;
  while (top->parent != nullptr) top = top->parent;
  return *top;
}

}  // namespace

ModuleTree::ModuleTree(const ModuleLoader& loader, const ReadOptions& options, Syntax& syntax,
                       ir::Module& m, Diagnostics& diagnostics)
    : loader_(loader),
      limits_(options.limits),
      syntax_(syntax),
      m_(m),
      diagnostics_(diagnostics),
      wesl_(syntax.arena, options.definitions),
      files_(m.arena),
      module_table_(syntax.arena, WeslSyntax::kUsualNames / 4),
      modules_(1, nullptr, syntax.arena),
      entries_(syntax.arena),
      resolved_(syntax.arena) {
  entries_.Reserve(WeslSyntax::kUsualNames);
}

WeslModule& ModuleTree::AddMain(std::string_view name, std::string_view text) {
  WeslModule* module = nullptr;
  std::string_view rest = loader_.main_path;
  for (size_t end = 0; end != std::string_view::npos;
       rest.remove_prefix(std::min(rest.size(), end + 2))) {
    end = rest.find("::");
    module = &Child(module, rest.substr(0, end));
  }
  module->was_requested = true;
  Parse(*module, name, text);
  return *module;
}

WeslModule& ModuleTree::Child(WeslModule* parent, std::string_view name) {
  const uint64_t hash =
      HashText(HashWord(module_table_.seed(), reinterpret_cast<uintptr_t>(parent)), name);
  const auto matches = [&](uint32_t index) {
    return modules_[index]->parent == parent && modules_[index]->name == name;
  };
  const auto add = [&] {
    const size_t start = parent == nullptr ? 0 : parent->path.size() + 2;
    char* const path = syntax_.arena.Uninitialized<char>(start + name.size());
    if (parent != nullptr) std::fill_n(std::ranges::copy(parent->path, path).out, 2, ':');
    std::ranges::copy(name, path + start);
    modules_.push_back(syntax_.arena.New(
        WeslModule{{path, start + name.size()}, {path + start, name.size()}, parent}));
    return static_cast<uint32_t>(modules_.size() - 1);
  };
  const uint32_t index = module_table_.Intern(hash, matches, add);
  return *modules_[index];
}

void ModuleTree::Load(WeslModule& module, SourceRange asked_at) {
  if (std::exchange(module.was_requested, true) || !loader_.load) return;
  if (++requests_ > limits_.modules) {
    diagnostics_.Error(asked_at, "the number of modules passes the limit of ", limits_.modules);
    return;
  }
  const std::optional<ModuleText> loaded = loader_.load(request_.assign(module.path));
  if (!loaded) return;
  if (loaded->text.size() > limits_.input_bytes - input_bytes_) {
    diagnostics_.Error(asked_at, "the size of all modules passes the limit of ",
                       limits_.input_bytes, " bytes");
    return;
  }
  Parse(module, loaded->name, loaded->text);
}

uint32_t ModuleTree::AddFile(std::string_view name, std::string_view text) {
  input_bytes_ += text.size();
  const std::string_view earlier = m_.source.text;
  // Each file starts a line.
  const size_t begin = files_.empty() ? 0 : earlier.size() + 1;
  const size_t end = begin + text.size();
  if (end + kLexerPadding > buffer_.size()) {
    // Symbols still point into the old buffer, which the arena keeps.
    const size_t size = end + kLexerPadding + 2 * earlier.size();
    buffer_ = {m_.arena.Uninitialized<char>(size), size};
    earlier.copy(buffer_.data(), earlier.size());
  }
  if (begin != 0) buffer_[begin - 1] = '\n';
  text.copy(&buffer_[begin], text.size());
  std::fill_n(&buffer_[end], kLexerPadding, 0);
  files_.push_back(
      {m_.arena.CopyText(name), {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}});
  m_.source = {.name = files_[0].name, .text = {buffer_.data(), end}, .files = files_};
  return files_.back().range.begin;
}

void ModuleTree::Parse(WeslModule& module, std::string_view name, std::string_view text) {
  const uint32_t begin = AddFile(name, text);
  const Ast& ast = syntax_.ast;
  module.file = static_cast<uint32_t>(files_.size());
  module.begin = ast.sizes();
  wesl_.imports.clear();
  if (!syntax_.Parse(m_.source.text, begin, limits_, &wesl_, diagnostics_)) return;
  module.end = ast.sizes();
  for (const Import& import : wesl_.imports) Enter(module, import.name, {.path = import.path});
  for (uint32_t i = module.begin.declarations; i < module.end.declarations; ++i) {
    const Name& declared = ast.declarations[i]->variable.name;
    if (declared.symbol) Enter(module, declared, {.declaration = i});
  }
}

void ModuleTree::Enter(const WeslModule& module, const Name& name, Entry entry) {
  entry.range = name.range;
  const Entry& first = entries_.Add({module.file, name.symbol.index}, entry);
  if (first.range.begin == name.range.begin) return;
  diagnostics_.Error(name.range, '\'', InfoOf(name).text, "' is already ",
                     first.path != 0 ? "imported" : "declared");
  diagnostics_.AddNote(first.range, "the first ", first.path != 0 ? "import" : "declaration",
                       " is here");
}

ModuleTree::Item ModuleTree::Find(WeslModule& module, const Name& name) {
  const Entry entry = entries_.Get({module.file, name.symbol.index});
  if (entry.declaration != 0) return {&module, entry.declaration};
  const uint32_t path = entry.path != 0 ? entry.path : wesl_.inline_paths.Get(name.symbol);
  if (path == 0) return {};
  const Item item = Resolve(module, path, entry.path == 0);
  if (item.module == nullptr || item.declaration != 0) return item;
  ReportModuleAsItem(*item.module, name, wesl_.segments[path].name);
  return {};
}

void ModuleTree::ReportModuleAsItem(WeslModule& module, const Name& use, Name last) {
  const std::string_view word = InfoOf(last).text;
  const WeslModule* const owner = module.parent;
  Load(module, last.range);
  if (diagnostics_.has_errors()) return;
  if (module.file != 0 || owner == nullptr) {
    diagnostics_.Error(use.range, '\'', module.path, "' is a module, not one of its items");
  } else if (owner->file == 0) {
    diagnostics_.Error(last.range, "there is no module '", owner->path, "' to give '", word, '\'');
  } else {
    Suggestion suggestion(word);
    for (uint32_t i = owner->begin.declarations; i < owner->end.declarations; ++i)
      suggestion.Consider(syntax_.symbols[syntax_.ast.declarations[i]->variable.name.symbol].text);
    diagnostics_.Error(
        last.range, "the module '", owner->path, "' declares no '", word, '\'',
        suggestion.best().empty() ? "" : Concat("; did you mean '", suggestion.best(), "'?"));
  }
}

ModuleTree::Item ModuleTree::Resolve(WeslModule& from, uint32_t path, bool is_inline) {
  if (path >= resolved_.size()) resolved_.resize(wesl_.segments.capacity());
  if (resolved_[path].module == nullptr) {
    // This may load modules, and so move both tables.
    const Item item = ResolveSegment(from, wesl_.segments[path], is_inline);
    resolved_[path] = item;
  }
  return resolved_[path];
}

ModuleTree::Item ModuleTree::ResolveSegment(WeslModule& from, PathSegment segment, bool is_inline) {
  const Name& name = segment.name;
  if (segment.previous == 0) return ResolveFirst(from, name, is_inline);
  const Item outer = Resolve(from, segment.previous, is_inline);
  const std::string_view word = InfoOf(name).text;
  if (outer.module == nullptr) return {};
  if (InfoOf(name).predeclared.wesl_keyword() == WeslKeyword::kSuper)
    return Parent(*outer.module, name);
  if (outer.declaration != 0) {
    diagnostics_.Error(name.range, "what comes before '", word, "' is an item, not a module");
  } else if (outer.module->path.size() + word.size() > kMaxPathBytes) {
    diagnostics_.Error(name.range, "the path passes the limit of ", kMaxPathBytes, " bytes");
  } else {
    Load(*outer.module, name.range);
  }
  if (diagnostics_.has_errors()) return {};
  const uint32_t declaration = entries_.Get({outer.module->file, name.symbol.index}).declaration;
  return declaration != 0 ? Item{outer.module, declaration} : Item{&Child(outer.module, word)};
}

ModuleTree::Item ModuleTree::ResolveFirst(WeslModule& from, const Name& name, bool is_inline) {
  const std::string_view word = InfoOf(name).text;
  if (InfoOf(name).predeclared.wesl_keyword() == WeslKeyword::kPackage) return {&PackageOf(from)};
  if (InfoOf(name).predeclared.wesl_keyword() == WeslKeyword::kSuper) return Parent(from, name);
  const uint32_t imported = is_inline ? entries_.Get({from.file, name.symbol.index}).path : 0;
  if (imported != 0) return Resolve(from, imported, false);
  std::optional<std::string> package(word);
  if (loader_.find_package)
    package = loader_.find_package(std::string(PackageOf(from).path), *package);
  if (package) return {&Child(nullptr, *package)};
  diagnostics_.Error(name.range, "there is no package '", word,
                     "'; for a module of this one write 'package::", word, "', or give --package ",
                     word, "=DIR");
  return {};
}

ModuleTree::Item ModuleTree::Parent(WeslModule& module, const Name& word) {
  if (module.parent == nullptr) {
    diagnostics_.Error(word.range,
                       "this 'super' leaves the package; is its root too low? See --root");
  }
  return {module.parent};
}

}  // namespace woad::wgsl
