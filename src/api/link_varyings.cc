#include <map>
#include <string>
#include <utility>

#include "api/link_stage.h"
#include "raise/signatures.h"

namespace woad::api {

using namespace ir;

namespace {

// With the defaults filled in.
std::pair<Interpolation, Sampling> InterpolationOf(const IoAttributes& io) {
  const Sampling usual =
      io.interpolation == Interpolation::kFlat ? Sampling::kFirst : Sampling::kCenter;
  return {io.interpolation == Interpolation::kNone ? Interpolation::kPerspective : io.interpolation,
          io.sampling == Sampling::kNone ? usual : io.sampling};
}

std::string SpellInterpolation(const IoAttributes& io) {
  const auto [type, sampling] = InterpolationOf(io);
  return Concat("@interpolate(", Spelling(type), ", ", Spelling(sampling), ')');
}

// SPIR-V need not name its variables.
std::string Describe(std::string_view role, const Member& varying) {
  return Concat(role, varying.name.empty() ? "" : Concat(" '", varying.name, '\''), " at location ",
                varying.io.location);
}

Value FirstComponents(Builder& b, Value vector, uint32_t count) {
  if (count == b.m.TypeOf(vector).width) return vector;
  if (count == 1) return raise::AccessOrFold(b, vector, 0);
  return count == 2 ? b.Swizzle(vector, {0, 1}) : b.Swizzle(vector, {0, 1, 2});
}

class VaryingLinker {
 public:
  VaryingLinker(const LinkStage& producer, const LinkStage& consumer)
      : producer_(producer),
        consumer_(consumer),
        outputs_(raise::OutputsOf(producer.m, producer.function())) {
    for (const Member& output : outputs_) {
      if (output.io.has_location()) output_at_.emplace(output.io.location, &output);
    }
  }

  void Run() {
    MatchInputs();
    if (!consumer_.diagnostics.has_errors()) FitOutputs();
  }

 private:
  // Vulkan lets a shader declare inputs that it never reads, and that nothing writes.
  void MatchInputs() {
    Module& m = consumer_.m;
    Function& function = consumer_.function();
    const std::span<bool> is_read = m.arena.Array<bool>(m.value_bound());
    Walk(m, function.body, [&](Value value) {
      for (const Value arg : m[value].args()) is_read[arg.index] = true;
    });
    size_t kept = 0;
    for (size_t i = 0; i < function.params.size(); ++i) {
      const Value param = function.params[i];
      const Member whole = {m.NameOf(param), m[param].type, 0, function.param_io[i]};
      if (whole.io.has_location() && !is_read[param.index] && !Mismatch(whole).empty()) continue;
      const SourcePoint where = m[param].source ? m[param].source : function.source;
      Match(whole, where);
      for (const Member& member : m.types.Members(whole.type)) Match(member, where);
      function.params[kept] = param;
      function.param_io[kept++] = whole.io;
    }
    function.params = function.params.first(kept);
    function.param_io = function.param_io.first(kept);
    for (const GlobalId id : function.static_uses.globals) {
      const Global& input = m[id];
      if (m.TypeOf(input.value).space != AddressSpace::kInput) continue;
      const TypeId type = m.TypeOf(input.value).element;
      Match({input.name, input.io.arrayed ? m[type].element : type, 0, input.io},
            m[input.value].source);
    }
  }

  // Empty if the producer writes all of this input.
  std::string Mismatch(const Member& input) const {
    const auto found = output_at_.find(input.io.location);
    const std::string_view stage = Spelling(producer_.function().stage);
    if (found == output_at_.end()) {
      return Concat("has no output of the ", stage, " stage '", producer_.function().name,
                    "': write one there, or remove the input");
    }
    const Type& written = producer_.m[found->second->type];
    const Type& read = consumer_.m[input.type];
    if (written.scalar == read.scalar && written.width >= read.width) return {};
    return Concat("is ", consumer_.m.types.Name(input.type), ", but the ", stage, " stage '",
                  producer_.function().name, "' writes ",
                  producer_.m.types.Name(found->second->type), " there: give them one type");
  }

  void Match(const Member& input, SourcePoint where) {
    if (!input.io.has_location()) return;
    if (const std::string mismatch = Mismatch(input); !mismatch.empty()) {
      return consumer_.diagnostics.Error(where, Describe("the input", input), ' ', mismatch);
    }
    input_at_.emplace(input.io.location, input);
    const IoAttributes& written = output_at_[input.io.location]->io;
    if (written.interpolation != Interpolation::kNone && !input.io.arrayed &&
        InterpolationOf(written) != InterpolationOf(input.io)) {
      consumer_.diagnostics.Report(Severity::kWarning, {}, where, Describe("the input", input),
                                   " is ", SpellInterpolation(input.io), ", which overrides the ",
                                   SpellInterpolation(written), " of its output");
    }
  }

  void FitOutputs() {
    Module& m = producer_.m;
    ArenaVector<Member> fitted(m.arena);
    // For each of those, its index in `outputs_`.
    ArenaVector<size_t> origins(m.arena);
    bool differs = false;
    for (size_t i = 0; i < outputs_.size(); ++i) {
      Member output = outputs_[i];
      if (output.io.has_location()) {
        const auto found = input_at_.find(output.io.location);
        // Transform feedback reads all of what it captures.
        const bool is_captured = output.io.xfb_buffer >= 0;
        if (found == input_at_.end() && !is_captured) continue;
        // The types of scalars and vectors have the same id in every module.
        Member input = found == input_at_.end() ? output : found->second;
        if (is_captured) input.type = output.type;
        differs |=
            output.type != input.type || InterpolationOf(output.io) != InterpolationOf(input.io);
        output.type = input.type;
        output.io.interpolation = input.io.interpolation;
        output.io.sampling = input.io.sampling;
      }
      fitted.push_back(output);
      origins.push_back(i);
    }
    if (!differs && fitted.size() == outputs_.size()) return;
    raise::ReplaceOutputs(m, producer_.function(), fitted, [&](Builder& b, auto& values) {
      for (size_t i = 0; i < fitted.size(); ++i) {
        const Value value = values[origins[i]];
        values[i] = fitted[i].io.has_location() ? FirstComponents(b, value, m[fitted[i].type].width)
                                                : value;
      }
      values.resize(fitted.size());
    });
  }

  const LinkStage& producer_;
  const LinkStage& consumer_;
  const ArenaVector<Member> outputs_;
  // By location.
  std::map<uint32_t, const Member*> output_at_;
  std::map<uint32_t, Member> input_at_;
};

}  // namespace

void LinkVaryings(const LinkStage& producer, const LinkStage& consumer) {
  VaryingLinker(producer, consumer).Run();
}

}  // namespace woad::api
