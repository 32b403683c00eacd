long
scale(value, by, round)
//<- function    ^ declared argument
//    ^ declared argument
//           ^ declared argument
    long value;
//       ^ argument
    register int by, (*round)();
//               ^ argument
//                     ^ argument
{
    return value * by;
//         ^ means argument 2
//                 ^ means argument 2
}
main(argc, argv) char **argv; { return argc; }
//<- function           ^ argument     ^ means argument 1
//   ^ declared argument
//         ^ declared argument
nothing() { }
//<- function
static void
#ifdef OLD_COMPILER
emit(out)
//<- static function
//   ^ declared argument
    FILE *out;
//        ^ argument
#else
emit(FILE *out)
//<- function
//         ^ argument
#endif
{ put(out); }
//^ in emit()
//    ^ means argument 3
char *unchecked();
//    ^ declared function
