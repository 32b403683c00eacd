namespace zoo {
//        ^ namespace zoo
class Weight {
//    ^ class zoo::Weight
 public:
  Weight(int grams) : grams_(grams) {}
//^ method zoo::Weight::Weight; use zoo::Weight implicit
//                    ^ write zoo::Weight::grams_
  ~Weight();
//^ declares zoo::Weight::~Weight
  Weight operator+(const Weight &other) const;
//       ^ declares zoo::Weight::operator+
  explicit operator bool() const;
  static int scales;
//           ^ declares zoo::Weight::scales
 private:
  int grams_;
};
int Weight::scales = 0;
//          ^ member zoo::Weight::scales
void feed(int);
//   ^ declares zoo::feed#count
void feed(Weight);
//   ^ declares zoo::feed#weight
enum class Diet { Leaves };
//                ^ enumerator zoo::Diet::Leaves
using Load = Weight;
//    ^ typedef zoo::Load
}
namespace park = zoo;
//        ^ namespace park
//               ^ use zoo
namespace { int keepers; }
//              ^ variable keepers
struct Pair { int first, second; };
void morning(Pair pair) {
  park::Load hay(3);
//^ use park
//      ^ use zoo::Load
//           ^ local morning::hay; call zoo::Weight::Weight implicit
  zoo::feed(keepers);
//     ^ call zoo::feed#count
  feed(hay + 2);
//^ call zoo::feed#weight
//         ^ call zoo::Weight::operator+
//           ^ call zoo::Weight::Weight implicit in morning
  auto [buckets, brooms] = pair;
//      ^ local morning::buckets
  auto round = [&hay, extra = 1](int laps) { zoo::feed(laps + extra); };
//               ^ use morning::hay
//                    ^ local morning::extra
//                                   ^ argument morning::laps
//                                                ^ call zoo::feed#count in morning
//                                                            ^ read morning::extra
  zoo::feed(buckets);
//          ^ read morning::buckets
}
