struct Bell { void ring(); };
struct Gong { void ring(); };
template <class Sound, int Times> void alarm(Sound sound) {
//              ^ typedef alarm::Sound
//                         ^ argument alarm::Times
//                                     ^ function alarm
//                                           ^ use alarm::Sound
  int left = Times;
//    ^ local alarm::left
//           ^ use alarm::Times
  while (left--) sound.ring();
//       ^ write alarm::left
//                     ^ call Bell::ring in alarm; call Gong::ring in alarm
}
template <class Item> struct Shelf {
//                           ^ struct Shelf
  struct Cursor {
    Item &operator*();
    Cursor &operator++();
    bool operator!=(const Cursor &) const;
  };
  Cursor begin();
  Cursor end();
  Item top;
//     ^ member Shelf::top
  template <class Other> Item swap(Other other) { return top; }
//                            ^ method Shelf::swap
//                                                       ^ use Shelf::top
};
template <> struct Shelf<void> { int top; };
//                 ^ struct Shelf#void
//                                   ^ member Shelf::top#void
template struct Shelf<char>;
//              ^ use Shelf
template <class T> constexpr int width = sizeof(T);
//                               ^ variable width
int wake(Shelf<int> numbers, Shelf<Bell> bells, Shelf<void> empty, Shelf<char> letters) {
//       ^ use Shelf
  alarm<Bell, 1>(bells.top);
//^ call alarm
//                     ^ use Shelf::top
  alarm<Gong, 2>(Gong());
  for (int number : numbers) numbers.swap(number);
//                ^ call Shelf::begin implicit; call Shelf::end implicit; call Shelf::Cursor::operator* implicit; call Shelf::Cursor::operator++ implicit; call Shelf::Cursor::operator!= implicit
//                                   ^ call Shelf::swap
  return empty.top + letters.top + width<int>;
//             ^ read Shelf::top#void
//                           ^ read Shelf::top
//                                 ^ read width
}
template <class Metal> struct Key { int teeth; struct Ring; void cut(); };
Key<Gong> *named_early;
template <> struct Key<Gong> { int teeth; };
//                 ^ struct Key#gong
//                                 ^ member Key::teeth#gong
int bite(Key<Gong> key) { return key.teeth; }
//                                   ^ read Key::teeth#gong
template <> void Key<Bell>::cut() { int depth = 1; depth++; }
//                          ^ method Key::cut
//                                      ^ local Key::cut::depth in cut
//                                                 ^ write Key::cut::depth in cut
template <class Metal> struct Key<Metal>::Ring { Metal loop; };
//              ^ typedef Metal
//                                               ^ use Metal
