// Chooses entry points, specializes the module for them, and hands the copy to a writer.
#include <algorithm>

#include "api/build.h"
#include "api/entry_points.h"
#include "api/overrides.h"
#include "api/sizing_overrides.h"
#include "base/counted.h"
#include "base/float_environment.h"
#include "ir/copy_cost.h"
#include "ir/print.h"
#include "ir/reach.h"
#include "ir/specialize.h"
#include "raise/context.h"
#include "woad/woad.h"
#if WOAD_GLSL_WRITER
#include "glsl/write.h"
#endif
#if WOAD_HLSL_WRITER
#include "hlsl/write.h"
#endif
#if WOAD_SPIRV_WRITER
#include "spirv/writer/write.h"
#endif
#if WOAD_WGSL_WRITER
#include "wgsl/writer/write.h"
#endif

namespace woad {
namespace {

using ir::FunctionId;

struct Writer {
  std::string_view name;
  std::string_view cmake_option;
  // Null if it was left out.
  void (*write)(raise::Context&) = nullptr;
};

Writer WriterFor(Format format) {
  Writer writer;
  switch (format) {
    case Format::kSpirv:
      writer = {"SPIR-V", "WOAD_SPIRV_WRITER"};
#if WOAD_SPIRV_WRITER
      writer.write = spirv::Write;
#endif
      break;
    case Format::kGlsl:
      writer = {"GLSL", "WOAD_GLSL_WRITER"};
#if WOAD_GLSL_WRITER
      writer.write = glsl::Write;
#endif
      break;
    case Format::kHlsl:
    case Format::kHlslFxc:
      writer = {"HLSL", "WOAD_HLSL_WRITER"};
#if WOAD_HLSL_WRITER
      writer.write = hlsl::Write;
#endif
      break;
    case Format::kWgsl:
      writer = {"WGSL", "WOAD_WGSL_WRITER"};
#if WOAD_WGSL_WRITER
      writer.write = wgsl::Write;
#endif
      break;
    case Format::kIr:
      writer.write = [](raise::Context& context) { context.output.text = ir::Print(context.m); };
      break;
  }
  return writer;
}

void Observe(raise::Context& context, std::string_view pass) {
  if (context.failed()) return;
  api::AssertValid(context.m, pass);
  if (context.options.dump_ir) {
    Append(context.output.ir_dump, "== IR after ", pass, " ==\n", ir::Print(context.m), '\n');
  }
}

// So that no small input has a huge cost, passes may multiply code only in proportion to it. Each
// output may grow by the usual factor, and all of them share one allowance beyond that.
constexpr uint64_t kUsualGrowth = 4;
constexpr uint64_t kBaseAllowance = 1 << 18;
constexpr uint64_t kAllowancePerInstruction = 32;

uint64_t MembersOfStructs(const ir::Module& m) {
  uint64_t members = 0;
  for (uint32_t i = ir::kFixedTypeCount; i < m.types.size(); ++i) {
    members += m.types.Members(ir::TypeId{i}).size();
  }
  return members;
}

uint32_t LargestType(const ir::Module& m) {
  uint32_t bytes = 0;
  for (ir::TypeId id{1}; id.index < m.types.size(); ++id.index) bytes = std::max(bytes, m[id].size);
  return bytes;
}

// What copying costs beyond one for each instruction.
uint64_t CostOfParts(const ir::Module& m) {
  uint64_t parts = MembersOfStructs(m);
  for (uint32_t i = 1; i < m.value_bound(); ++i) {
    const ir::Inst& inst = m[ir::Value{i}];
    parts += inst.Is(ir::Op::kComposite) ? inst.arg_count : ir::CostOfCopying(m, inst) - 1;
  }
  return parts;
}

class Translator {
 public:
  Translator(const ir::Module& m, const WriteOptions& options, Writer writer)
      : m_(m),
        options_(options),
        writer_(writer),
        diagnostics_(m.source, options.limits.diagnostics),
        specializer_(m),
        allowance_(kBaseAllowance +
                   kAllowancePerInstruction * (m.value_bound() + MembersOfStructs(m))) {
    if (options.debug_info) line_starts_ = FindLineStarts(m.source.text);
  }

  WriteResult Run() {
    const Format format = options_.format;
    const bool holds_overrides = format == Format::kWgsl || format == Format::kIr;
    const bool whole_module = holds_overrides && WantsEveryEntryPoint();
    const std::vector<FunctionId> functions = ChooseFunctions(whole_module);
    std::vector<ir::OverrideSetting> overrides =
        api::ResolveOverrides(m_, options_.overrides, diagnostics_);
    if (format == Format::kWgsl || (format == Format::kSpirv && options_.spirv.keep_overrides)) {
      api::FixSizingOverrides(m_, format, overrides, diagnostics_);
    }
    ir::Specialization request{.functions = functions,
                               .overrides = overrides,
                               .keep_overrides = holds_overrides || (format == Format::kSpirv &&
                                                                     options_.spirv.keep_overrides),
                               .keep_unused_globals = whole_module};

    WriteResult result;
    const bool one_file = holds_overrides || format == Format::kSpirv;
    const size_t files = one_file ? 1 : functions.size();
    // So that a refusal does not come only after many large outputs.
    if (files > 1 && uint64_t{m_.value_bound()} * files > options_.limits.output_instructions) {
      CheckInstructions(ir::InstructionsReachedByEach(m_, functions));
    }
    result.outputs.reserve(files);
    for (size_t i = 0; i < files && !diagnostics_.has_errors(); ++i) {
      if (!one_file) request.functions = std::span(functions).subspan(i, 1);
      Translate(request, result.outputs.emplace_back());
    }
    if (diagnostics_.has_errors()) Discard(result.outputs);
    result.diagnostics = diagnostics_.Take();
    return result;
  }

 private:
  bool WantsEveryEntryPoint() const {
    return options_.entry_point.empty() && options_.stage == Stage::kNone;
  }

  std::vector<FunctionId> ChooseFunctions(bool whole_module) {
    std::vector<FunctionId> functions;
    if (whole_module) {
      for (const FunctionId id : m_.functions()) functions.push_back(id);
      return functions;
    }
    functions = api::ChooseEntryPoints(m_, options_.entry_point, options_.stage, diagnostics_);
    if (functions.empty() && WantsEveryEntryPoint()) {
      diagnostics_.Error(SourcePoint{}, "the module has no entry point, so it has no ",
                         writer_.name);
    }
    return functions;
  }

  void Translate(const ir::Specialization& request, Output& output) {
    const std::unique_ptr<ir::Module> copy = specializer_.Copy(request, diagnostics_);
    if (!copy || !Admit(*copy) || !CheckSizesFromOverrides(*copy)) return;
    copy->source.line_starts = line_starts_;
    api::DescribeEntryPoints(m_, request, *copy, arena_, output);
    raise::Context context{*copy, options_, diagnostics_, output};
    context.original = &m_;
    if (api::kValidatesIr || options_.dump_ir) context.observer = Observe;
    context.Finished("specialize");
    const uint32_t before_passes = copy->value_bound();
    const uint64_t usual = before_passes * kUsualGrowth;
    context.instruction_limit = std::min(context.instruction_limit, usual + allowance_);
    context.facts = std::move(facts_);
    writer_.write(context);
    facts_ = std::move(context.facts);
    if (copy->value_bound() > usual)
      allowance_ -= std::min(allowance_, copy->value_bound() - usual);
    instructions_ += copy->value_bound() - before_passes;
    bytes_ += output.text.size() + output.spirv.size() * sizeof(uint32_t);
    if (bytes_ > options_.limits.output_bytes && !context.failed()) {
      diagnostics_.Error(SourcePoint{}, "the output is larger than the limit of ",
                         Counted(options_.limits.output_bytes, "byte"));
    }
  }

  // Each output has its own copy of what entry points share, which it may never print.
  bool Admit(const ir::Module& copy) {
    constexpr uint32_t kFewCopies = 16;
    instructions_ += copy.value_bound();
    if (++copies_ > kFewCopies) instructions_ += CostOfParts(copy);
    return CheckInstructions(instructions_);
  }

  bool CheckInstructions(uint64_t count) {
    if (count <= options_.limits.output_instructions) return true;
    diagnostics_.Error(SourcePoint{}, "the output would pass the limit of ",
                       Counted(options_.limits.output_instructions, "instruction"));
    return false;
  }

  // The readers could not check these.
  bool CheckSizesFromOverrides(const ir::Module& copy) {
    if (!m_.MayHold(ir::Op::kOverride) || LargestType(copy) <= options_.limits.value_bytes)
      return true;
    for (ir::Value value{1}; value.index < copy.value_bound(); ++value.index) {
      const ir::Type& type = copy.TypeOf(value);
      const bool is_pointer = type.Is(ir::TypeKind::kPointer);
      const uint32_t size = is_pointer ? copy[type.element].size : type.size;
      if (size <= options_.limits.value_bytes ||
          (is_pointer && type.space > ir::AddressSpace::kWorkgroup))
        continue;
      diagnostics_.Error(copy[value].source, "with these overrides a value of ", size,
                         " bytes outside a buffer passes the limit of ",
                         options_.limits.value_bytes);
      return false;
    }
    return true;
  }

  // The IR dump of a failed run is the one most wanted, so it is kept as a diagnostic.
  void Discard(std::vector<Output>& outputs) {
    if (!outputs.empty() && !outputs.back().ir_dump.empty()) {
      diagnostics_.Report(Severity::kInfo, {}, SourcePoint{}, "the IR until then:\n",
                          outputs.back().ir_dump);
    }
    outputs.clear();
  }

  const ir::Module& m_;
  const WriteOptions& options_;
  Writer writer_;
  Diagnostics diagnostics_;
  ir::Specializer specializer_;
  uint64_t allowance_;
  raise::ModuleFacts facts_;
  std::vector<uint32_t> line_starts_;
  Arena arena_;
  size_t bytes_ = 0;
  uint64_t instructions_ = 0;
  uint32_t copies_ = 0;
};

}  // namespace

WriteResult Write(const Module& module, const WriteOptions& options) {
  const DefaultFloatEnvironment float_environment;
  const Writer writer = WriterFor(options.format);
  if (writer.write == nullptr) {
    return {.diagnostics = {api::LeftOut(Concat(writer.name, " writer"), writer.cmake_option)}};
  }
  return Translator(module.contents(), options, writer).Run();
}

}  // namespace woad
