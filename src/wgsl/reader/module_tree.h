// WESL's tree of modules. A module is loaded and parsed when a path first looks into it, and all of
// them share one text, one table of symbols and one syntax tree.
#pragma once

#include <string>

#include "ir/module.h"
#include "wgsl/reader/syntax.h"
#include "woad/wesl.h"

namespace woad::wgsl {

struct WeslModule {
  std::string_view path;
  // The last segment of that.
  std::string_view name;
  // Null for the top of a package.
  WeslModule* parent = nullptr;
  bool was_requested = false;
  // One more than its index among the files, or 0 if it has none.
  uint32_t file = 0;
  // Its part of the syntax tree's lists.
  Ast::Sizes begin = {};
  Ast::Sizes end = {};
  // Whether the program has any of its declarations.
  bool is_used = false;
};

class ModuleTree {
 public:
  // A declaration and its module, or only a module. Neither, after an error.
  struct Item {
    WeslModule* module = nullptr;
    uint32_t declaration = 0;
  };

  ModuleTree(const ModuleLoader& loader, const ReadOptions& options, Syntax& syntax, ir::Module& m,
             Diagnostics& diagnostics);

  WeslModule& AddMain(std::string_view name, std::string_view text);

  // What `name` means in `module`. It has no module if it is left to be a predeclared name.
  Item Find(WeslModule& module, const Name& name);

 private:
  // What a module declares or imports under some name.
  struct Entry {
    uint32_t declaration = 0;
    uint32_t path = 0;
    SourceRange range;
  };

  WeslModule& Child(WeslModule* parent, std::string_view name);
  void Load(WeslModule& module, SourceRange asked_at);
  // Returns where it starts.
  uint32_t AddFile(std::string_view name, std::string_view text);
  void Parse(WeslModule& module, std::string_view name, std::string_view text);
  void Enter(const WeslModule& module, const Name& name, Entry entry);
  Item Resolve(WeslModule& from, uint32_t path, bool is_inline);
  Item ResolveSegment(WeslModule& from, PathSegment segment, bool is_inline);
  Item ResolveFirst(WeslModule& from, const Name& name, bool is_inline);
  const SymbolInfo& InfoOf(const Name& name) const { return syntax_.symbols[name.symbol]; }
  [[gnu::cold]] void ReportModuleAsItem(WeslModule& module, const Name& use, Name last);
  Item Parent(WeslModule& module, const Name& word);

  const ModuleLoader& loader_;
  const Limits& limits_;
  Syntax& syntax_;
  ir::Module& m_;
  Diagnostics& diagnostics_;
  WeslSyntax wesl_;
  // Room for `m_.source.text` to grow in.
  std::span<char> buffer_;
  ArenaVector<SourceFile> files_;
  size_t input_bytes_ = 0;
  uint32_t requests_ = 0;
  // By parent and name.
  IdTable module_table_;
  // Index 0 is unused.
  ArenaVector<WeslModule*> modules_;
  // What the loader was asked for last.
  std::string request_;
  // By file and symbol.
  ArenaMap<std::array<uint32_t, 2>, Entry> entries_;
  // By the last segment of a path. Each is none until it is found.
  ArenaVector<Item> resolved_;
};

}  // namespace woad::wgsl
