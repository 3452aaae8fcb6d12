// Runs a list of passes, each of which states where in the order it belongs:
//
//   RunPasses(context, {{"clip distances", SplitClipDistances, {.needs = {kFlatIo}}},
//                       {"fxc calls", RaiseFxcCalls, {.when = target.fxc}}});
#pragma once

#include <initializer_list>
#include <type_traits>

#include "raise/context.h"

namespace woad::raise {

// Refers to anything that can be called with a Context, for as long as the list lasts.
class PassFunction {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  PassFunction(void (*function)(Context&)) : function_(function) {}
  template <typename Closure>
  requires std::is_class_v<Closure> PassFunction(const Closure& closure)
      : closure_(&closure), call_([](const void* object, Context& context) {
          (*static_cast<const Closure*>(object))(context);
        }) {}
  // NOLINTEND(google-explicit-constructor)

  void operator()(Context& context) const {
    closure_ != nullptr ? call_(closure_, context) : function_(context);
  }

 private:
  const void* closure_ = nullptr;
  union {
    void (*function_)(Context&);
    void (*call_)(const void* closure, Context&);
  };
};

struct PassContract {
  // Given by earlier passes.
  Guarantees needs;
  // Must be given only by later passes, which have to see the code that this one adds.
  Guarantees precedes;
  // These hold afterwards, even if the pass had no need to run.
  Guarantees gives;
  bool when = true;
};

struct Pass {
  // No string_view, since a build for size would measure each name on each run.
  const char* name;
  PassFunction run;
  PassContract contract = {};
};

// Stops at the first error, and returns whether there was none. A debug build checks each contract
// and validates the IR after each pass.
bool RunPasses(Context& context, std::initializer_list<Pass> passes);

}  // namespace woad::raise
