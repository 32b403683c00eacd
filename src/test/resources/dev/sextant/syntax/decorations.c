static int __cold start_up(void) { return 0; }
//                ^ static function
static long budget __hot_data = 9;
//          ^ static variable
struct __packed frame { char tag; } __aligned(8);
//              ^ struct     ^ member in frame
struct header { char tag; } __packed;
//     ^ struct      ^ member in header
API_EXPORT(int) pool_size(pool_t *pool);
//              ^ declared function
__attribute__((noreturn)) void give_up(void);
//                             ^ declared function
void report(const char *format, ...) __printf_like(1, 2);
//   ^ declared function
void unlock(lock_t *lock) __releases(lock) { }
//   ^ function
REGISTER_DRIVER(serial)
int after_bare_macro;
//  ^ variable
DECLARE_COUNTER(misses);
BEGIN_DECLARATIONS
typedef unsigned handle;
//               ^ typedef
int shut PROTO((int fd));
//  ^ declared function
char *copy_of __P((size_t));
//    ^ declared function
int spare ATTRIBUTE((unused));
//  ^ variable
int PREFIXED(read)(int fd) { return fd; }
//  ^ declared function
TEST_CASE(parser, empty) { run(); }
//<- declared function     ^ in TEST_CASE()
struct queue { LIST_OF(item) items; GROUP(hot, int head; int tail;); };
//     ^ struct              ^ member in queue     ^ member in queue
//                                                           ^ member in queue
enum opcode { EACH_OPCODE(AS_ENUMERATOR) LAST_OPCODE };
//   ^ enum                              ^ enumerator in opcode
.macro save_pair low, high
    push low, high
.endm
int after_assembler;
//  ^ variable
API_DATA(object) _Shared_none;
//               ^ variable
API_DATA(int) (*input_hook)(void);
//              ^ variable
typedef CALLBACK_OF(int, on_lock)(void *mutex);
//      ^ declared typedef
