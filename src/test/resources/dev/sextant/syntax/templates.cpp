template <typename T, int Size = (4 > 2), template <class> class Box>
struct Ring { T slots[Size]; template <class U> void put(U &&item); };
//     ^ struct ^ member in Ring                     ^ declared method in Ring
//            ^ means argument 1
//                    ^ means argument 1
template <> struct Ring<bool> { };
//                 ^ struct
template <class T> template <class U>
void Ring<T>::put(U &&item) { }
//            ^ method in Ring
template <int N, bool = N < 8> struct Small { };
//                                    ^ struct
template <class T> using Many = std::vector<T>;
//                       ^ typedef
template <class T> constexpr bool is_ring = false;
//                                ^ variable
template <class T> concept Sized = requires(T t) { t.size(); };
//                         ^ interface
template <class T> requires Sized<T> && (sizeof(T) > 1)
void pack(T value) { }
//   ^ function
template <class T> void peek(T at) requires Sized<T> || requires { *at; }
//                      ^ function
{ look(at); }
//^ in peek()
//     ^ means argument 1
template <class... Rest> int count(Rest... rest);
//                           ^ declared function
template class Ring<int>;
enum { Same = same<int, long>::value, Next };
//     ^ enumerator                   ^ enumerator
