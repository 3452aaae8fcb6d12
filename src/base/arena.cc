#include "base/arena.h"

namespace woad {
namespace {

constexpr size_t kLargestChunkBytes = 32768;

// AddressSanitizer sees an overrun only at the end of a chunk.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool kSharesChunks = false;
#elif defined(__has_feature)
constexpr bool kSharesChunks = !__has_feature(address_sanitizer);
#else
constexpr bool kSharesChunks = true;
#endif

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
  const bool alone = !kSharesChunks || bytes > chunk_bytes_ / 4;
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
