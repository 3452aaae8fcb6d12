#include "cli/c_names.h"

#include <algorithm>

#include "cli/embed.h"

namespace woad::cli {
namespace {

// The keywords of C and C++, and names that their usual headers and compilers make macros or types.
constexpr std::string_view kReserved =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t "
    "char16_t char32_t class co_await co_return co_yield compl complex concept const const_cast "
    "consteval constexpr constinit continue decltype default delete do double dynamic_cast else "
    "enum "
    "errno explicit export extern false far float for friend goto i386 if imaginary inline int "
    "interface linux long mutable namespace near new noexcept noreturn not not_eq nullptr offsetof "
    "operator or or_eq private protected public register reinterpret_cast requires restrict return "
    "short signed sizeof small static static_assert static_cast stderr stdin stdout struct switch "
    "template this thread_local throw true try typedef typeid typename typeof typeof_unqual union "
    "unix unsigned using virtual void volatile wchar_t while xor xor_eq "
    "BUFSIZ EOF I INFINITY M_E M_PI NAN NDEBUG NULL ";

bool IsReserved(const std::string& name) {
  const bool is_upper = std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
  return kReserved.find(' ' + name + ' ') != std::string_view::npos ||
         (name.ends_with("_t") && (name.starts_with("int") || name.starts_with("uint"))) ||
         (is_upper &&
          (name.ends_with("_MAX") || name.ends_with("_MIN") || name.ends_with("_WIDTH")));
}

}  // namespace

std::string CNames::Add(std::string_view wanted) {
  std::string base = EscapeName(wanted);
  // Compilers keep `_Upper` and `__` for themselves.
  if (!IsCIdentifier(base) || (base[0] == '_' && (base.size() == 1 || base[1] < 'a')))
    base.insert(0, "m");
  if (IsReserved(base)) base += '_';
  std::string name = base;
  while (!taken_.insert(name).second)
    name = base + (base.ends_with('_') ? "" : "_") + std::to_string(++repeats_[base]);
  return name;
}

}  // namespace woad::cli
