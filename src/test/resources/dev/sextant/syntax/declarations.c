static int counter, *cursor = &counter, table[4];
//         ^ static variable            ^ static variable
//                   ^ static variable
extern const char *banner;
//                 ^ declared variable
extern int seeded = 1;
//         ^ variable
struct node;
//     ^ declared struct
struct node { struct node *next; unsigned depth : 3, : 5; };
//     ^ struct            ^ member in node
//                                        ^ member in node
union word { struct { char low, high; }; long all; } scratch;
//    ^ union              ^ member in word   ^ member in word
//                              ^ member in word     ^ variable
enum colour { RED, GREEN = RED + 1, BLUE };
//   ^ enum   ^ enumerator in colour
//                 ^ enumerator in colour
//                                  ^ enumerator in colour
enum { LIMIT = 8 };
//     ^ enumerator
typedef struct { int x; } point, *point_ref;
//                   ^ member in point
//                        ^ typedef
//                                ^ typedef
typedef int (*compare)(const void *, const void *);
//            ^ typedef
typedef status (CALLING *on_exit)(int code);
//                       ^ typedef
struct driver { int (*probe)(void); struct slot { int id; } slots[2]; };
//     ^ struct       ^ member in driver   ^ struct in driver
//                                                    ^ member in driver::slot
//                                                          ^ member in driver
int (*handlers[4])(int);
//    ^ variable
void (*on_signal(int number, void (*action)(int)))(int);
//     ^ declared function
int (parenthesised)(void);
//   ^ declared function
static inline int twice(int n) { return 2 * n; }
//                ^ static function
enum colour palette[] = { RED, BLUE };
//          ^ variable
struct node root = { .next = &root };
//          ^ variable
struct node *first(void) { return &root; }
//           ^ function
int class, new, größe, sys$call;
//  ^ variable  ^ variable
//         ^ variable  ^ variable
