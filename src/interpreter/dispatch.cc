// Hands out workgroups, to one machine or to one on each thread.
//
// A run means what it would if its workgroups ran in order. Threads give just that so long as each
// gets its claims to memory and finds no mistake. Otherwise their work is undone, and done in
// order.
#include <bit>
#include <numeric>

#include "base/float_environment.h"
#include "base/sort.h"
#include "interpreter/machine.h"

namespace woad::interpreter {

using ir::AddressSpace;

namespace {

// Small workgroups are taken several at a time, so that threads seldom meet.
constexpr uint32_t kInvocationsInBatch = 256;

void WorkOnThread(const Job& job, Team& team) try {
  const DefaultFloatEnvironment float_environment;
  Diagnostics diagnostics(job.m.source, 1);
  Machine machine(job, team, diagnostics);
  if (!machine.Prepare() || !machine.Work()) team.has_failed = true;
} catch (...) {
  // If memory is short even for one thread, the caller's will throw.
  team.has_failed = true;
}

}  // namespace

bool Interpret(const ir::Module& m, ir::FunctionId entry_point, const RunOptions& options,
               Bindings& bindings, Diagnostics& diagnostics, Semantics semantics) {
  const Job job = {m, m[entry_point], options, bindings, semantics};
  Team alone;
  Machine machine(job, alone, diagnostics);
  return machine.Prepare() && machine.MakePictures() && (machine.TryThreads(job) || machine.Work());
}

bool Machine::TryThreads(const Job& job) {
  const uint64_t most = std::min({uint64_t{workgroup_count_}, uint64_t{Claims::kMostThreads},
                                  options_.memory_limit / (allocated_ + 1)});
  if (!options_.on_threads || most < 2) return false;
  // Claims go by variable, so they would miss two that share a binding.
  std::vector<const uint8_t*> starts;
  for (const Region& region : regions_) starts.push_back(region.data);
  Sort(starts);
  std::vector<std::pair<uint8_t*, std::vector<uint8_t>>> originals;
  for (const Region& region : regions_) {
    if (!region.is_writable) continue;
    const auto [first, end] = std::equal_range(starts.begin(), starts.end(), region.data);
    if (end - first > 1) return false;
    originals.emplace_back(region.data, std::vector(region.data, region.data + region.bytes));
  }
  Team team;
  team.is_parallel = true;
  options_.on_threads(static_cast<uint32_t>(most), [&] { WorkOnThread(job, team); });
  if (!team.has_failed && team.workgroups_done == workgroup_count_) return true;
  for (const auto& [data, bytes] : originals) std::ranges::copy(bytes, data);
  for (BoundTexture& picture : bindings_.pictures) std::ranges::fill(picture.texels, Texel{});
  return false;
}

void Machine::JoinTeam() {
  const std::lock_guard lock(team_.mutex);
  number_ = ++team_.machines;
  team_.watches.resize(regions_.size());
  own_watches_.resize(regions_.size());
  for (size_t i = 0; i < regions_.size(); ++i) {
    Region& region = regions_[i];
    const bool is_own = region.global != nullptr &&
                        m_.TypeOf(region.global->value).space == AddressSpace::kWorkgroup;
    const bool needs_claims = region.is_writable && team_.is_parallel;
    if (!needs_claims && !(options_.find_races && (is_own || region.is_writable))) continue;
    const ir::MemoryClass memory = is_own                      ? ir::kWorkgroupMemory
                                   : region.texture != nullptr ? ir::kTextureMemory
                                                               : ir::kStorageMemory;
    region.ordering = &orderings_[std::countr_zero(uint8_t{memory})];
    region.watch = is_own ? &own_watches_[i] : &team_.watches[i];
    const size_t cells =
        region.texture != nullptr ? region.texture->texels.size() : region.bytes >> cell_shift_;
    if (needs_claims && region.watch->claims.empty()) region.watch->claims = Claims(cells);
    if (options_.find_races && region.watch->history.empty())
      region.watch->history = {cells,
                               !is_own && !region.global->Has(ir::kCoherent | ir::kVolatile)};
  }
}

bool Machine::Work() {
  JoinTeam();
  const uint32_t batch =
      std::max(std::min(kInvocationsInBatch / invocation_count_, workgroup_count_ / 256), 1U);
  for (uint32_t count = 0;;) {
    std::unique_lock lock(team_.mutex);
    team_.workgroups_done += count;
    if (options_.on_progress) options_.on_progress(team_.workgroups_done, workgroup_count_);
    const uint32_t first = team_.workgroups_taken;
    count = std::min(batch, workgroup_count_ - first);
    if (count == 0) return true;
    team_.workgroups_taken += count;
    lock.unlock();
    for (uint32_t i = 0; i < count; ++i) {
      RunWorkgroup(first + i);
      if (stopped_ || IsInVain()) return false;
    }
  }
}

void Machine::RunWorkgroup(uint32_t index) {
  StartWorkgroup(index);
  Invocations active(invocation_count_);
  std::iota(active.begin(), active.end(), 0);
  if (options_.size) StartTile(active);
  RunBlock(entry_point_.body, active, {.call = outputs_});
  if (options_.size && !stopped_) FinishTile();
}

}  // namespace woad::interpreter
