struct pot { int depth; union { int litres; float kilos; }; };
//     ^ struct pot
//               ^ member pot::depth
//                                  ^ member pot::litres
typedef struct { int depth; } tray;
//                   ^ member tray::depth
//                            ^ typedef tray
enum soil { CLAY, SAND };
//   ^ enum soil
//                ^ enumerator SAND
extern int season;
//         ^ declares season
int season = SAND;
//  ^ variable season
//           ^ read SAND
static struct { int count; } left;
//                  ^ member count#left
static struct { int count; } right;
//                  ^ member count#right
static int dig(struct pot *where);
//         ^ declares dig
//                    ^ use pot
//                         ^ declares dig::where#prototype
static int dig(struct pot *where) {
//         ^ function dig
//                         ^ argument dig::where
  int depth = where->depth;
//    ^ local dig::depth#outer in dig
//            ^ read dig::where
//                   ^ read pot::depth in dig
  { tray depth = {.depth = 1}; season += depth.depth; }
//  ^ use tray
//       ^ local dig::depth#inner
//                 ^ write tray::depth
//                             ^ write season
//                                       ^ use dig::depth#inner
  int *level = &where->litres;
//                     ^ address pot::litres
  if (left.count > right.count) goto done;
//         ^ read count#left
//                       ^ read count#right
//                                   ^ use dig::done
  depth++;
//^ write dig::depth#outer
  done: return *level + __builtin_offsetof(struct pot, depth);
//^ label dig::done
//                                                     ^ use pot::depth
}
int sow(struct seed *unknown) {
//             ^ use sow::seed
  int (*tool)(struct pot *) = dig;
//                            ^ address dig
  return dig(0) + tool(0);
//       ^ call dig in sow
//                ^ call sow::tool
}
struct shed { int (*open)(int); int racks[2][2]; int *floor; };
int stow(struct shed *shed) {
  shed->racks[shed->racks[0][0]][1] += (*shed->open)(1);
//      ^ write shed::racks
//                  ^ use shed::racks
//                                             ^ call shed::open
  if (shed->open) (void)0, shed->floor[0] = 1;
//          ^ read shed::open
//                               ^ read shed::floor
  return shed->racks[0][0] == 1;
//             ^ use shed::racks
}
