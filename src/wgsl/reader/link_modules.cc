#include "wgsl/reader/link_modules.h"

#include <algorithm>

#include "wgsl/reader/module_tree.h"

namespace woad::wgsl {
namespace {

// The host names it, so its name cannot change.
bool IsHostVisible(const Declaration& declaration) {
  return (declaration.kind == Declaration::Kind::kVariable &&
          declaration.variable.kind == Variable::Kind::kOverride) ||
         std::ranges::any_of(declaration.variable.attributes, [](const Attribute& attribute) {
           return attribute.kind == AttributeKind::kVertex ||
                  attribute.kind == AttributeKind::kFragment ||
                  attribute.kind == AttributeKind::kCompute ||
                  attribute.kind == AttributeKind::kTask || attribute.kind == AttributeKind::kMesh;
         });
}

class Linker {
 public:
  Linker(ModuleTree& tree, Syntax& syntax, ir::Module& m, Diagnostics& diagnostics)
      : tree_(tree),
        ast_(syntax.ast),
        symbols_(syntax.symbols),
        arena_(syntax.arena),
        m_(m),
        diagnostics_(diagnostics) {}

  void Run(WeslModule& main) {
    main_ = &main;
    included_.reserve(WeslSyntax::kUsualNames / 4);
    Use(main);
    for (uint32_t i = main.begin.declarations; i < main.end.declarations; ++i) Include({&main, i});
    // The list grows as uses are met.
    for (size_t i = 0; i < included_.size() && !diagnostics_.has_errors(); ++i)
      BindUses(included_[i]);
    if (diagnostics_.has_errors()) return;
    ChooseNames();
    ast_.declarations.resize(1);
    for (const Included& item : included_) {
      item.declaration->variable.name.symbol = item.symbol;
      ast_.declarations.push_back(item.declaration);
    }
    ast_.enables = std::move(enables_);
    ast_.requirements = std::move(requirements_);
    ast_.filters.resize(main.end.filters);
  }

 private:
  struct Included {
    WeslModule* module;
    Declaration* declaration;
    // What its uses now name, and the word that it would like to be called.
    Symbol symbol;
    Symbol wanted;
  };

  // Returns its index in `included_`.
  uint32_t Include(ModuleTree::Item item) {
    const auto next = static_cast<uint32_t>(included_.size());
    if (item.declaration >= indices_.size()) indices_.resize(ast_.declarations.capacity());
    if (indices_[item.declaration] != 0) return indices_[item.declaration] - 1;
    indices_[item.declaration] = next + 1;
    Declaration& declaration = *ast_.declarations[item.declaration];
    const Symbol name = declaration.variable.name.symbol;
    included_.push_back(
        {item.module, &declaration, name ? symbols_.AddUnlisted(symbols_[name]) : name, name});
    if (item.module != main_ && declaration.kind == Declaration::Kind::kFunction)
      InheritFilters(*item.module, declaration);
    if (!item.module->is_used) Use(*item.module);
    return next;
  }

  void Use(WeslModule& module) {
    module.is_used = true;
    const Ast::Sizes& begin = module.begin;
    const Ast::Sizes& end = module.end;
    for (uint32_t i = begin.enables; i < end.enables; ++i) enables_.push_back(ast_.enables[i]);
    for (uint32_t i = begin.requirements; i < end.requirements; ++i)
      requirements_.push_back(ast_.requirements[i]);
    for (uint32_t i = begin.declarations; i < end.declarations && &module != main_; ++i) {
      if (ast_.declarations[i]->kind == Declaration::Kind::kAssert) Include({&module, i});
    }
  }

  // A library's diagnostic directives hold for its own functions only.
  [[gnu::noinline]] void InheritFilters(const WeslModule& module, Declaration& function) {
    constexpr uint32_t kMostFilters = 16;
    if (module.begin.filters == module.end.filters) return;
    if (module.end.filters - module.begin.filters > kMostFilters) {
      return diagnostics_.Error(
          ast_.filters[module.begin.filters + kMostFilters].name.range,
          "the diagnostic directives of an imported module pass the limit of ", kMostFilters);
    }
    Attributes& own = function.variable.attributes;
    ArenaVector<Attribute> all(own.begin(), own.end(), arena_);
    for (uint32_t i = module.begin.filters; i < module.end.filters; ++i) {
      const Attribute& filter = ast_.filters[i];
      const auto same_rule = [&](const Attribute& other) {
        return other.kind == filter.kind && other.words[1].symbol == filter.words[1].symbol &&
               other.words[2].symbol == filter.words[2].symbol;
      };
      if (std::ranges::none_of(all, same_rule)) all.push_back(filter);
    }
    own = arena_.Copy<Attribute>(all);
  }

  void BindUses(Included user) {
    bound_.clear();
    for (Name& use : user.declaration->uses) {
      const ModuleTree::Item item = tree_.Find(*user.module, use);
      if (diagnostics_.has_errors()) return;
      if (item.module == nullptr) continue;
      Included& used = included_[Include(item)];
      // The shader's own `import ... as` renames what it imports.
      if (user.module == main_ && used.module != main_ && !symbols_[use.symbol].IsPath())
        used.wanted = use.symbol;
      bound_.push_back({use.symbol, used.symbol});
      use.symbol = used.symbol;
    }
    if (bound_.empty()) return;
    // Only the parser uses `local`, and no module is parsed from here on.
    for (const auto& [written, meant] : bound_) symbols_[written].local = meant.index;
    const Expr nodes = user.declaration->nodes;
    for (Node& node : ast_.nodes.subspan(nodes.begin, nodes.end - nodes.begin)) {
      if (node.kind != NodeKind::kName) continue;
      if (const uint32_t meant = symbols_[Symbol{node.data}].local) node.data = meant;
    }
    for (const auto& [written, meant] : bound_) symbols_[written].local = 0;
  }

  void ChooseNames() {
    uint32_t suffix = 0;
    for (const bool host_visible : {true, false}) {
      for (const Included& item : included_) {
        if (!item.symbol || IsHostVisible(*item.declaration) != host_visible) continue;
        const std::string_view wanted = symbols_[item.symbol].text = symbols_[item.wanted].text;
        // As in BindUses, `local` is free: here it is one more than the index of the name's owner.
        uint32_t& first = symbols_[item.wanted].local;
        if (first == 0) first = static_cast<uint32_t>(&item - included_.data()) + 1;
        const Declaration* const owner = included_[first - 1].declaration;
        if (owner == item.declaration) continue;
        if (host_visible) {
          diagnostics_.Error(item.declaration->variable.name.range,
                             "the host would see two things named '", wanted,
                             "'; rename one, or have the shader import it with 'as'");
          diagnostics_.AddNote(owner->variable.name.range, "the other is here");
        }
        std::string name;
        do {
          name = Concat(wanted, '_', ++suffix);
        } while (symbols_.Contains(name));
        symbols_[item.symbol].text = m_.arena.CopyText(name);
      }
    }
  }

  ModuleTree& tree_;
  Ast& ast_;
  Symbols& symbols_;
  Arena& arena_;
  ir::Module& m_;
  Diagnostics& diagnostics_;
  const WeslModule* main_ = nullptr;
  ArenaVector<Included> included_{arena_};
  // From the index of a declaration as it was parsed to one more than that in `included_`, or 0.
  ArenaVector<uint32_t> indices_{arena_};
  ArenaVector<std::array<Symbol, 2>> bound_{arena_};
  ArenaVector<Name> enables_{arena_};
  ArenaVector<Name> requirements_{arena_};
};

}  // namespace

bool LinkModules(std::string_view name, std::string_view text, const ModuleLoader& loader,
                 const ReadOptions& options, Syntax& syntax, ir::Module& m,
                 Diagnostics& diagnostics) {
  ModuleTree tree(loader, options, syntax, m, diagnostics);
  WeslModule& main = tree.AddMain(name, text);
  if (!diagnostics.has_errors()) Linker(tree, syntax, m, diagnostics).Run(main);
  return !diagnostics.has_errors();
}

}  // namespace woad::wgsl
