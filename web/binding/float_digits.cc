// libc++ prints a float to a given precision, and a large whole one, from tables of 100 KB that do
// not compress. Both are rare, so the linker sends them to snprintf, which gives the same digits.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <string>

namespace woad::web {
namespace {

std::to_chars_result Print(const char* format, char* first, char* last, double value,
                           int precision) {
  const int size = std::snprintf(nullptr, 0, format, precision, value);
  if (size > last - first) return {last, std::errc::value_too_large};
  std::string digits(size, '\0');
  std::snprintf(digits.data(), digits.size() + 1, format, precision, value);
  return {std::copy(digits.begin(), digits.end(), first), std::errc()};
}

}  // namespace

std::to_chars_result PrintFixed(char* first, char* last, double value,
                                int precision) asm("__wrap_" WOAD_LIBCXX_FIXED);
std::to_chars_result PrintScientific(char* first, char* last, double value,
                                     int precision) asm("__wrap_" WOAD_LIBCXX_SCIENTIFIC);

std::to_chars_result PrintFixed(char* first, char* last, double value, int precision) {
  return Print("%.*f", first, last, value, precision);
}

std::to_chars_result PrintScientific(char* first, char* last, double value, int precision) {
  return Print("%.*e", first, last, value, precision);
}

}  // namespace woad::web
