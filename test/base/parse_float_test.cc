#include "base/parse_float.h"

#include <gtest/gtest.h>

namespace woad {
namespace {

TEST(ParseFloat, RoundsOnceToTheNearest) {
  // Just above halfway between two floats, and nearest to the double that is exactly halfway.
  EXPECT_EQ(ParseFloat<float>("1.00000005960464477539062500001"), 0x1.000002p0F);
  EXPECT_EQ(ParseFloat<double>("1.00000005960464477539062500001"), 0x1.000001p0);
  EXPECT_EQ(ParseFloat<double>("9007199254740993"), 0x1p53);
  EXPECT_EQ(ParseFloat<double>("-.5e1"), -5.0);
}

TEST(ParseFloat, ReachesBothEndsOfTheRange) {
  EXPECT_EQ(ParseFloat<double>("1.7976931348623157e308"), 0x1.fffffffffffffp1023);
  EXPECT_EQ(ParseFloat<double>("5e-324"), 0x1p-1074);
  EXPECT_EQ(ParseFloat<float>("1e-45"), 0x1p-149F);
  EXPECT_EQ(ParseFloat<double>("0.0e-999"), 0.0);
}

TEST(ParseFloat, RefusesWhatIsOutOfRangeOrNotWhollyANumber) {
  for (const char* text : {"1.8e308", "2e-324", "0.01e-999", "inf", "nan", "", "1.5f", "1e"}) {
    EXPECT_EQ(ParseFloat<double>(text), std::nullopt) << text;
  }
  EXPECT_EQ(ParseFloat<float>("3.5e38"), std::nullopt);
  EXPECT_EQ(ParseFloat<float>("1e-46"), std::nullopt);
}

}  // namespace
}  // namespace woad
