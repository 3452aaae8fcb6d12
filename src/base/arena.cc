#include "base/arena.h"

namespace woad {
namespace {

constexpr size_t kLargestChunkBytes = 65536;

}  // namespace

Arena::~Arena() {
  while (chunks_ != nullptr) {
    Chunk* previous = chunks_->previous;
    ::operator delete(chunks_);
    chunks_ = previous;
  }
}

void* Arena::AllocateInNewChunk(size_t bytes) {
  // A large request gets a chunk of its own, so that the rest of the current one is not wasted.
  const bool alone = bytes > chunk_bytes_ / 4;
  const size_t size = alone ? bytes : chunk_bytes_;
  char* memory = static_cast<char*>(::operator new(kAlignment + size));
  chunks_ = new (memory) Chunk{chunks_};
  char* start = memory + kAlignment;
  if (!alone) {
    next_ = start + bytes;
    end_ = start + size;
    if (chunk_bytes_ < kLargestChunkBytes) chunk_bytes_ *= 2;
  }
  return start;
}

}  // namespace woad
