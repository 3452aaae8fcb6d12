#include "generator/raised.h"

#include "interpreter/interpret.h"
#include "ir/specialize.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/double_polyfills.h"
#include "raise/polyfills.h"
#include "raise/subgroup_polyfills.h"
#include "woad/render.h"

namespace woad::fuzz {

using ir::AddressSpace;
using ir::Op;

namespace {

// See raise/loop_guards.h.
void SetLoopBudgets(ir::Module& m, const ir::Usage& usage, uint32_t iterations) {
  for (const ir::FunctionId function : usage.functions) {
    ir::Rewrite(m, m[function].body, [&](ir::Builder& b, ir::Value value) {
      if (m[value].Is(Op::kVar) && m.NameOf(value) == "loop_budget") {
        const ir::Value budget =
            b.Construct(m.TypeOf(value).element, {m.U32(iterations), m.U32(0)});
        m[value].arg(0) = budget;
      }
      return value;
    });
  }
}

}  // namespace

raise::TargetNeeds NeedsOfPoorestTarget() {
  raise::TargetNeeds needs;
  needs.polyfills =
      raise::kZeroCounts | raise::kBitFields | raise::kPackedDots | raise::kIntegerPacking |
      raise::kNormalizedPacking | raise::kInverseHyperbolics | raise::kNotInWgslOps |
      raise::kBitSearches | raise::kExponentFunctions | raise::kHalfPacking |
      raise::kExtendedSubgroupOps |
      raise::OpSet{
          Op::kSaturate,  Op::kModf,          Op::kSmoothstep,           Op::kFma,
          Op::kRemainder, Op::kQuantizeToF16, Op::kSubgroupInclusiveAdd, Op::kSubgroupInclusiveMul};
  needs.integer_polyfills = {Op::kDot};
  needs.runs_on_vulkan = needs.runs_on_gl = true;
  needs.interface_needs.direct_access_spaces = {AddressSpace::kFunction, AddressSpace::kPrivate,
                                                AddressSpace::kWorkgroup};
  needs.interface_needs.standard_layouts = true;
  return needs;
}

std::string RunRaised(const Module& module, bool polyfill, Bindings& bindings,
                      RaisedOptions raised) {
  const ir::Module& source = module.contents();
  ir::FunctionId entry_point;
  for (const ir::FunctionId id : source.functions()) {
    if (source[id].is_entry_point()) entry_point = id;
  }
  const WriteOptions options;
  Diagnostics diagnostics(source.source, options.limits.diagnostics);
  if (const auto copy = ir::Specializer(source).Copy({{&entry_point, 1}}, diagnostics)) {
    Output output;
    output.entry_points.emplace_back();
    raise::Context context{*copy, options, diagnostics, output};
    context.original = &source;
    raise::TargetNeeds needs = polyfill ? NeedsOfPoorestTarget() : raise::TargetNeeds{};
    needs.versions_every_loop = raised.versions_every_loop;
    RunSharedPasses(context, needs);
    if (!context.failed()) {
      if (polyfill) ExpandDoubleFunctions(context);
      const ir::Usage usage = RemoveDeadCode(*copy);
      if (raised.loop_budget != 0) SetLoopBudgets(*copy, usage, raised.loop_budget);
      Interpret(*copy, usage.functions.back(), {.step_limit = raised.step_limit}, bindings,
                diagnostics, interpreter::Semantics::kTarget);
    }
  }
  return RenderDiagnostics(diagnostics.Take(), "program", source.source.text);
}

}  // namespace woad::fuzz
