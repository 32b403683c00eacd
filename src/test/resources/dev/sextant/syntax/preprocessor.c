#define EMPTY
//      ^ macro
#  define LARGER(a, b) ((a) > (b) ? (a) : b)
//        ^ macro        ^ means argument 1
//                                        ^ means argument 1
#define NOT_CALLED (a)
//      ^ macro     ^ free
#define FIELD(object, name) \
//      ^ macro
    object->name /* int hidden; */
//          ^ means argument 1
#define OPEN_BLOCK {
//      ^ macro
#error can't go on
#include <sys/*.h>
#if 0
int never;
#elif WIDE
long width;
//   ^ variable
#else
short width;
//    ^ variable
#endif
#ifdef STRICT
int check(int a, int b) {
//  ^ function
#else
int check(int a) {
#endif
#if FAST
    if (a) {
#else
    if (!a) {
#endif
        run();
//      ^ in check()
    }
}
#ifdef SHARED
void flush(int fd)
//   ^ function
#else
static void flush(long fd)
//          ^ static function
#endif
{ close(fd); }
//      ^ means argument 2
void left_open(void)
//   ^ function
{
#ifdef GUARDED
    if (ready) {
#endif
    END_GUARD
}
int after_left_open;
//  ^ variable
