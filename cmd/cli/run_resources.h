// The buffers, textures and pictures of `woad run`, from their files and back.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "woad/run.h"

namespace woad::cli {

// NAME=FILE, where NAME is a variable's, or is GROUP,BINDING, or a fragment output's location.
struct NamedFile {
  explicit NamedFile(const std::string& text, const std::string& form = "NAME=FILE");

  bool is_json() const;
  bool is_png() const;

  std::string name;
  std::string path;
};

// Its functions throw WrongUsage and FileError.
class Resources {
 public:
  Resources(const Reflection& reflection, const EntryPoint& entry_point, const RunOptions& options);

  Bindings& bindings() { return bindings_; }

  void Load(const NamedFile& file);
  // Takes NAME=MODES.
  void AddSampler(const std::string& text);
  // What the shader can write need not be given, if it is a buffer whose size is known, or a
  // texture that can be as large as the picture or as the first texture.
  void ZeroMissingOutputs();

  // These check before the run that Saved and PrintedOutputs will succeed after it.
  void PlanSave(const NamedFile& file);
  void PlanPrinting();

  // After the run, and before these.
  void TakePictures();
  std::string Saved(const NamedFile& file) const;
  std::string PrintedOutputs() const;

 private:
  enum class Purpose : uint8_t { kLoad, kSample, kSave };

  const Resource& Find(const NamedFile& file, Purpose purpose) const;
  std::vector<Resource> Outputs() const;
  const BoundBuffer* BufferOf(const Resource& resource) const;
  const BoundTexture* TextureOf(const Resource& resource) const;
  bool IsBound(const Resource& resource) const;
  bool IsRuntimeSized(const TypeLayout& type) const;
  uint64_t LeastJsonSize(TypeIndex index, uint64_t bytes);
  void CountJson(const Resource& resource);
  void CountMemory(uint64_t bytes, const std::string& what);

  const Reflection& reflection_;
  const EntryPoint& entry_point_;
  const RunOptions& options_;
  // Those of the entry point, and a texture that stands for each output of a fragment shader.
  std::vector<Resource> resources_;
  Bindings bindings_;
  uint64_t counted_bytes_ = 0;
  // Caches LeastJsonSize for types of fixed size, which may nest exponentially. 0 if unknown.
  std::vector<uint64_t> json_sizes_;
};

}  // namespace woad::cli
