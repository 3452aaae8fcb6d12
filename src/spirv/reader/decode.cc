#include "spirv/reader/decode.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "base/spirv.h"
#include "spirv/reader/names.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

// The name is repeated for each line, so it is cut to this length.
constexpr size_t kMaxFileNameLength = 4096;

Stage StageOf(uint32_t execution_model) {
  // clang-format off
  switch (execution_model) {
    case SpvExecutionModelVertex:                 return Stage::kVertex;
    case SpvExecutionModelFragment:               return Stage::kFragment;
    case SpvExecutionModelGLCompute:              return Stage::kCompute;
    case SpvExecutionModelTessellationControl:    return Stage::kTessControl;
    case SpvExecutionModelTessellationEvaluation: return Stage::kTessEvaluation;
    case SpvExecutionModelGeometry:               return Stage::kGeometry;
    case SpvExecutionModelTaskEXT:                return Stage::kTask;
    case SpvExecutionModelMeshEXT:                return Stage::kMesh;
    case SpvExecutionModelRayGenerationKHR:       return Stage::kRayGeneration;
    case SpvExecutionModelIntersectionKHR:        return Stage::kIntersection;
    case SpvExecutionModelAnyHitKHR:              return Stage::kAnyHit;
    case SpvExecutionModelClosestHitKHR:          return Stage::kClosestHit;
    case SpvExecutionModelMissKHR:                return Stage::kMiss;
    case SpvExecutionModelCallableKHR:            return Stage::kCallable;
    default:                                      return Stage::kNone;
  }
  // clang-format on
}

std::string_view TextOf(const Reader& r, uint32_t id, Kind kind) {
  return r.ids[id].kind == kind ? *r.ids[id].text : std::string_view();
}

// Makes this line the source of new instructions and of errors.
void SetLine(Reader& r, const DebugLine& line) {
  r.debug_lines.push_back(line);
  r.m.source.debug_lines = r.debug_lines;
  r.b.source = {static_cast<uint32_t>(r.debug_lines.size())};
}

class Decoder {
 public:
  Decoder(Reader& reader, std::span<const uint32_t> words)
      : r(reader), next_{words.data()}, end_(words.data() + words.size()) {}

  Declarations Run() {
    while (next_.words != end_ && !r.failed()) {
      if (const Instruction inst = Take()) ReadGlobal(inst);
    }
    Sort(result_.execution_modes, [](Instruction mode) { return std::pair(mode[1], mode.words); });
    return std::move(result_);
  }

 private:
  Instruction Take() {
    const Instruction inst = next_;
    if (inst.words == end_ || inst.size() == 0 || inst.size() > size_t(end_ - inst.words))
        [[unlikely]] {
      r.errors.Invalid("the module ends too early, or an instruction has a wrong length");
      return {};
    }
    next_ = inst.next();
    return inst;
  }

  // Skips the opcodes between OpFunctionCall and OpPhi, which have no part in control flow.
  Instruction TakeControlFlow() {
    Instruction inst = next_;
    while (inst.words != end_ && inst.op() > SpvOpFunctionCall && inst.op() < SpvOpPhi &&
           inst.size() != 0 && inst.size() <= size_t(end_ - inst.words)) {
      inst = inst.next();
    }
    next_ = inst;
    return Take();
  }

  void ReadGlobal(Instruction inst) {
    r.errors.SetInstruction(inst);
    uint32_t at = 2;
    switch (inst.op()) {
      // A feature is refused where it is used, and not where it is declared.
      case SpvOpCapability:
        has_nv_rays_ |= inst[1] == SpvCapabilityRayTracingNV;
        has_khr_rays_ |= inst[1] == SpvCapabilityRayTracingKHR;
        r.facts.allows_int64 |=
            inst[1] == SpvCapabilityInt64 || inst[1] == SpvCapabilityInt64Atomics;
        r.facts.allows_variable_pointers |= inst[1] == SpvCapabilityVariablePointers ||
                                            inst[1] == SpvCapabilityVariablePointersStorageBuffer;
        return;
      case SpvOpExtension:
      case SpvOpSource:
      case SpvOpSourceContinued:
      case SpvOpModuleProcessed:
      case SpvOpDecorationGroup:
        return;
      case SpvOpSourceExtension:
        at = 1;
        r.facts.coherent_is_for_barriers |= LiteralString(r, inst, at) == kCoherentForBarriers;
        return;
      case SpvOpMemoryModel:
        if (inst[1] == SpvAddressingModelPhysical32 || inst[1] == SpvAddressingModelPhysical64) {
          r.errors.Unsupported("physical addressing, as OpenCL kernels use");
        }
        return;
      case SpvOpString:
        r.ids.Declare(inst[1], Kind::kString).text =
            r.arena.New(LiteralString(r, inst, at).substr(0, kMaxFileNameLength));
        return;
      case SpvOpExtInstImport:
        return ReadImport(inst[1], LiteralString(r, inst, at));
      case SpvOpEntryPoint:
        return ReadEntryPoint(inst);
      case SpvOpExecutionMode:
      case SpvOpExecutionModeId:
        return result_.execution_modes.push_back(inst);
      case SpvOpName:
      case SpvOpMemberName:
      case SpvOpDecorate:
      case SpvOpMemberDecorate:
      case SpvOpDecorateId:
      case SpvOpDecorateString:
      case SpvOpMemberDecorateString:
      case SpvOpGroupDecorate:
      case SpvOpGroupMemberDecorate:
        return ReadDecoration(r, inst);
      case SpvOpVariable:
        return ReadVariable(inst);
      case SpvOpFunction:
        return ReadFunction(inst);
      default:
        if (IsConstantDeclaration(inst.op())) return ReadConstant(inst);
        if (!DeclareType(r, inst) && !ReadDebugInstruction(r, inst)) RefuseInstruction(r, inst);
    }
  }

  void ReadConstant(Instruction inst) {
    DeclareConstant(r, inst, overrides_);
    const uint32_t id = inst.result_id();
    if (r.ids.DecorationsOf(id).builtin == SpvBuiltInWorkgroupSize &&
        r.ids[id].kind != Kind::kUnsupported) {
      result_.workgroup_size_id = id;
    }
  }

  void ReadImport(uint32_t id, std::string_view name) {
    const bool ignored = name.starts_with("NonSemantic.") || name.starts_with("OpenCL.DebugInfo") ||
                         name == "DebugInfo";
    const Kind kind = name == "GLSL.std.450"                       ? Kind::kGlslSet
                      : name == "NonSemantic.Shader.DebugInfo.100" ? Kind::kDebugInfoSet
                      : ignored                                    ? Kind::kIgnoredSet
                                                                   : Kind::kUnknownSet;
    if (name == "NonSemantic.DebugPrintf") r.errors.Warn("calls of debugPrintf are not kept");
    r.ids.Declare(id, kind).text = r.arena.New(name);
  }

  void ReadEntryPoint(Instruction inst) {
    uint32_t at = 3;
    EntryPoint entry{.function = inst[2], .name = LiteralString(r, inst, at)};
    entry.interface = inst.From(at);
    entry.stage = StageOf(inst[1]);
    if (entry.stage == Stage::kNone) {
      r.errors.Unsupported("the ", ExecutionModelName(inst[1]), " stage, of entry point '",
                           entry.name, '\'');
    }
    // NVIDIA's pipelines number their stages as Khronos's do, but the host makes them differently.
    if (stage_sets::kRayStages.Has(entry.stage) && has_nv_rays_ && !has_khr_rays_)
      r.errors.Unsupported("SPV_NV_ray_tracing; compile the shader for SPV_KHR_ray_tracing");
    if (!entry_point_keys_.Add(r.arena.CopyText(Concat(inst[1], ' ', entry.name)))) {
      r.errors.Invalid("two entry points of one stage are named '", entry.name, '\'');
    }
    r.facts.has_fragment_shader |= entry.stage == Stage::kFragment;
    result_.entry_points.push_back(entry);
  }

  void ReadVariable(Instruction inst) {
    const TypeInfo& pointer = r.ids.Type(inst.type_id());
    if (!r.errors.Expect(pointer.op() == SpvOpTypePointer && pointer.declaration[2] == inst[3]))
      return;
    auto* variable = r.arena.New<Variable>({.declaration = inst,
                                            .decorations = &r.ids.DecorationsOf(inst.result_id()),
                                            .type = pointer.element,
                                            .source = r.b.source});
    r.ids.Declare(inst.result_id(), Kind::kVariable).variable = variable;
    result_.variables.push_back(variable);
  }

  void ReadFunction(Instruction declaration) {
    auto* function = r.arena.New<FunctionInfo>();
    function->declaration = declaration;
    function->source = r.b.source;
    // glslang appends the parameters' types to a function's name.
    const std::string_view name = r.ids.DecorationsOf(declaration.result_id()).name;
    function->name = name.substr(0, name.find('('));
    r.ids.Declare(declaration.result_id(), Kind::kFunction).function = function;

    params_.clear();
    blocks_.clear();
    labels_.clear();
    callees_.clear();
    for (Instruction inst = Take(); inst && inst.op() != SpvOpFunctionEnd; inst = Take()) {
      if (inst.op() == SpvOpLabel) {
        labels_.push_back(inst[1]);
        ReadBlock(*function);
      } else if (inst.op() == SpvOpFunctionParameter && blocks_.empty()) {
        params_.push_back(inst);
      } else if (!ReadDebugInstruction(r, inst)) {
        r.errors.Invalid(OpcodeName(inst.op()), " is outside any block");
      }
      if (r.failed()) return;
    }
    function->word_count = static_cast<uint32_t>(next_.words - declaration.words);
    function->params = r.arena.Copy<Instruction>(params_);
    function->callees = r.arena.Copy<uint32_t>(callees_);
    function->blocks = r.arena.Copy<BasicBlock>(blocks_);
    for (size_t i = 0; i < labels_.size(); ++i) {
      r.ids.Declare(labels_[i], Kind::kLabel).block = &function->blocks[i];
    }
    r.b.source = {};
  }

  void ReadBlock(FunctionInfo& function) {
    BasicBlock& block = blocks_.emplace_back();
    block.first = next_;
    phis_.clear();
    while (const Instruction inst = TakeControlFlow()) {
      switch (inst.op()) {
        case SpvOpPhi:
          phis_.push_back({inst});
          break;
        case SpvOpFunctionCall:
          callees_.push_back(inst[3]);
          break;
        case SpvOpLoopMerge:
        case SpvOpSelectionMerge:
          block.merge = inst;
          break;
        case SpvOpLabel:
        case SpvOpFunctionEnd:
          r.errors.Invalid("a block has no terminator");
          return;
        case SpvOpReturn:
        case SpvOpReturnValue:
          ++function.return_count;
          [[fallthrough]];
        case SpvOpBranch:
        case SpvOpBranchConditional:
        case SpvOpSwitch:
        case SpvOpKill:
        case SpvOpTerminateInvocation:
        case SpvOpEmitMeshTasksEXT:
        case SpvOpIgnoreIntersectionKHR:
        case SpvOpTerminateRayKHR:
        case SpvOpUnreachable:
          block.terminator = inst;
          if (!phis_.empty()) block.phis = r.arena.Copy<Phi>(phis_);
          return;
        default:
          break;
      }
    }
  }

  Reader& r;
  Instruction next_;
  const uint32_t* end_;
  Declarations result_{r.arena};
  bool has_nv_rays_ = false;
  bool has_khr_rays_ = false;
  OverridesBySpecId overrides_{r.arena};
  ArenaVector<Instruction> params_{r.arena};
  ArenaVector<BasicBlock> blocks_{r.arena};
  ArenaVector<uint32_t> labels_{r.arena};
  ArenaVector<uint32_t> callees_{r.arena};
  ArenaVector<Phi> phis_{r.arena};
  // Each is an entry point's stage and then its name.
  ArenaSet<std::string_view> entry_point_keys_{r.arena};
};

}  // namespace

Declarations Decode(Reader& r, std::span<const uint32_t> words) { return Decoder(r, words).Run(); }

std::string_view LiteralString(Reader& r, Instruction inst, uint32_t& at) {
  const std::span<const uint32_t> words = inst.From(at);
  char* const text = r.m.arena.Uninitialized<char>(words.size_bytes());
  char* end = text;
  for (const uint32_t word : words) {
    for (uint32_t shift = 0; shift < 32; shift += 8) *end++ = static_cast<char>(word >> shift);
  }
  const size_t length = std::string_view(text, end).find('\0');
  if (length == std::string_view::npos) {
    r.errors.Invalid("a string has no terminating null");
    return {};
  }
  at += static_cast<uint32_t>(length / 4 + 1);
  return {text, length};
}

bool ReadDebugInstruction(Reader& r, Instruction inst) {
  switch (inst.op()) {
    case SpvOpLine:
      SetLine(r, {TextOf(r, inst[1], Kind::kString), inst[2], inst[3]});
      return true;
    case SpvOpNoLine:
      r.b.source = {};
      return true;
    case SpvOpNop:
      return true;
    case SpvOpExtInst:
    case SpvOpExtInstWithForwardRefsKHR:
      break;
    default:
      return false;
  }
  if (r.ids[inst[3]].kind != Kind::kDebugInfoSet) return r.ids[inst[3]].kind == Kind::kIgnoredSet;
  if (inst[4] == NonSemanticShaderDebugInfo100DebugSource &&
      r.ids[inst.result_id()].kind == Kind::kNone) {
    r.ids.Declare(inst.result_id(), Kind::kDebugSource).text =
        r.arena.New(TextOf(r, inst[5], Kind::kString));
  } else if (inst[4] == NonSemanticShaderDebugInfo100DebugLine) {
    const uint32_t line = ConstantBits(r, inst[6]);
    const uint32_t column = ConstantBits(r, inst[8]);
    if (line != kAbsent && column != kAbsent) {
      SetLine(r, {TextOf(r, inst[5], Kind::kDebugSource), line, column});
    }
  }
  return true;
}

}  // namespace woad::spirv::reader
