#include "ir/walk.h"

namespace woad::ir {

void ReplaceNext(Builder& b, Value previous, Value result, Replacing how) {
  Module& m = b.m;
  const auto after = [&](Value value) { return value ? m[value].next : m[b.cursor.block].first; };
  const Value value = after(b.cursor.previous);
  if (how == Replacing::kUses || result != b.cursor.previous || result == previous) {
    b.RemoveNext();
    if (result) m.Replace(value, result);
    return;
  }
  b.cursor.previous = previous;
  while (after(b.cursor.previous) != result) b.cursor.previous = after(b.cursor.previous);
  b.RemoveNext();
  m[result].next = m[value].next;
  m[value] = m[result];
  b.cursor.previous = value;
}

}  // namespace woad::ir
