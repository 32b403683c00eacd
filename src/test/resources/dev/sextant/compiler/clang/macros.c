#include <stddef.h>
struct oven { int heat; };
int bake(int minutes);
#define LIMIT 250
//      ^ macro LIMIT
#define HOT(o) (((struct oven *)o)->heat > LIMIT)
//                       ^ use oven
//                                  ^ read oven::heat
//                                         ^ use LIMIT
#define BAKE_IF_HOT(o, n) ({ int spare = n; HOT(o) ? bake(spare) : 0; })
//                                          ^ use HOT
//                                                   ^ call bake
#define GETTER(field) int get_##field(struct oven *o) { return o->field; }
   GETTER(heat)
// ^ use GETTER; function get_heat implicit; use oven implicit
//        ^ read oven::heat in get_heat
int cook(void *oven, int minutes) {
  if (oven == NULL) return LIMIT;
//            ^ use NULL
//                         ^ use LIMIT in cook
  BAKE_IF_HOT(oven, minutes + LIMIT);
//^ use BAKE_IF_HOT; call bake implicit in cook; read oven::heat implicit; use oven implicit
//                  ^ read cook::minutes
//                            ^ use LIMIT
  return get_heat(oven);
//       ^ call get_heat
}
#undef LIMIT
#define LIMIT 300
//      ^ macro LIMIT#second
#ifdef LIMIT
//     ^ use LIMIT#second
#endif
#define EACH_LOAF(size, DO) DO(rye) DO(spelt)
#define COUNT(loaf) + 1
//      ^ macro COUNT
int loaves = 0 EACH_LOAF((1, COUNT), COUNT);
//                                   ^ use COUNT
#define bake bake
int again(void) { return bake(1); }
//                       ^ call bake; use bake#macro implicit
